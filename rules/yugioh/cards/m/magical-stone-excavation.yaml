name: Magical Stone Excavation
effects:
  - {cost: {discard: {count: 2}}, target: {from: graveyard, kind: spell}, do: {to-hand: target}}
