name: Immortal Ruler
limits: no-special-summon
effects:
  - {cost: {tribute: self}, target: {from: graveyard, name: Zombie World}, do: {to-hand: target}}
