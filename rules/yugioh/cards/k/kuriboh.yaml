name: Kuriboh
effects:
  - quick: true
    when: damage-calculation
    from: hand
    turn: opponent
    if: would-take-battle-damage
    cost: {discard: self}
    do: {apply: {player: you, no-battle-damage: true, until: damage-step}}
