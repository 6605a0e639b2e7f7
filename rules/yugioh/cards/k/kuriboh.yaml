name: Kuriboh
effects:
  - quick: true
    when: damage-calculation
    from: hand
    turn: opponent
    if: would-take-battle-damage
    cost: {discard: self}
    do: {apply: {player: you, instead: {of: damage, cause: battle}, until: damage-step}}
