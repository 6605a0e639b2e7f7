name: Full Salvo
effects:
  - do: {send: {from: hand, count: all}, as: sent, and: {damage: {count: {of: sent, from: graveyard}, times: 200}}}
