name: Blackwing - Kalut the Moon Shadow
nicknames: kalut
effects:
  - quick: true
    from: hand
    during: damage-step
    if: {exists: {of: your-battler, archetype: Blackwing}}
    cost: {send: self}
    do: {apply: {to: your-battler, gain: {atk: 1400}, until: turn}}
