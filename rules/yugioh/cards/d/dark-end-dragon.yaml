name: Dark End Dragon
nicknames: [dark end, ded]
synchro: {others: {attribute: DARK}}
effects:
  - limit: turn
    target: {side: opponent, kind: monster}
    do:
      apply: {to: {of: self, atk: {min: 500}, def: {min: 500}}, gain: {atk: -500, def: -500}}
      and: {send: {of: target, side: opponent}}
