name: Dark Grepher
nicknames: grepher
effects:
  - {procedure: own, cost: {discard: {attribute: DARK, level: {min: 5}}}}
  - {limit: turn, cost: {discard: {attribute: DARK}}, do: {send: {from: deck, attribute: DARK}}}
