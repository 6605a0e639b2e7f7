name: Abyss Soldier
effects:
  - {limit: turn, cost: {discard: {attribute: WATER}, to: graveyard}, target: {from: field}, do: {to-hand: target}}
