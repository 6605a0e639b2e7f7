name: Spirit Ryu
effects:
  - quick: true
    turn: you
    during: battle
    if: [{is: {battling: true}}, {not: {during: damage-step}}]
    cost: {discard: {race: Dragon}, to: graveyard}
    do: {apply: {gain: {atk: 1000, def: 1000}, until: battle-phase-ends}}
