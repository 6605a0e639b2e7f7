name: Shien's Castle of Mist
effects:
  - automatic: true
    when: damage-calculation
    if: {exists: {of: attack-target, archetype: Six Samurai}}
    do: {apply: {to: attacker, gain: {atk: -500}, until: damage-calculation}}
