name: Hedge Guard
effects:
  - quick: true
    when: {damage-calculation: you}
    from: hand
    cost: {send: self}
    do:
      - apply: {to: your-battler, fix: {atk: {atk: your-battler, half: true}}, until: turn}
      - apply: {to: your-battler, immune: {against: destruction, cause: battle}, until: damage-step}
