name: Defense Draw
effects:
  - when: damage-calculation
    turn: opponent
    if: would-take-battle-damage
    do: [{apply: {player: you, instead: {of: damage, cause: battle}, until: damage-step}}, {draw: 1}]
