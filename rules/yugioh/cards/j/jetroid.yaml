name: Jetroid
effects:
  - if: [{is: {battling: {as: attack-target}}}, {not: {during: damage-step}}]
    continuous: {player: you, to: {from: hand, kind: trap}, usable-from-hand: true}
