name: Monster Reincarnation
effects:
  - {cost: {discard: {count: 1}}, target: {from: graveyard, kind: monster}, do: {to-hand: target}}
