name: The Six Samurai - Irou
nicknames: irou
effects:
  - when: {battle-begins: self}
    if:
      - exists: &hidden {of: attack-target, face: down}
      - &company {exists: {side: you, kind: monster, archetype: Six Samurai, not: {name: The Six Samurai - Irou}}}
    do: {destroy: attack-target, if: *company}
  - continuous:
      instead: {of: destruction, optional: true, do: {destroy: {side: you, kind: monster, archetype: Six Samurai, except: self}}}
