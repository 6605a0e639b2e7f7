name: D - Counter
effects:
  - when: {attacked: {archetype: Destiny HERO, yours: true, face: up}}
    do: {destroy: {of: attacker, attacking: true}}
