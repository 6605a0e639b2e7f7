name: Cyclone Blade
effects:
  - {use: equip-spell, to: {archetype: Destiny HERO}}
  - when: {battle-ends: host}
    from: spells
    if: {exists: {of: host, battling: {as: attacker}}}
    target: {kind: [spell, trap]}
    do: {destroy: target}
