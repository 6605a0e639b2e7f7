name: Elemental HERO Ocean
nicknames: ocean
effects:
  - when: {standby-phase: you}
    optional: true
    target: {from: [monsters, graveyard], side: you, kind: monster, archetype: HERO}
    do: {to-hand: {of: target, side: you, archetype: HERO}}
