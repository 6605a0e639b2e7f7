name: Otherworld - The "A" Zone
effects:
  - automatic: true
    when: damage-calculation
    if: {exists: {of: your-battler, archetype: Alien}}
    do: {apply: {to: their-battler, gain: {atk: -300, def: -300}, until: damage-calculation}}
