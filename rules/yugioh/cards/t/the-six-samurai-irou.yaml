name: The Six Samurai - Irou
nicknames: irou
effects:
  - when: {battle-begins: self}
    if:
      - exists: &hidden {of: attack-target, face: down}
      - &company {exists: {side: you, kind: monster, archetype: Six Samurai, not: {name: The Six Samurai - Irou}}}
    do: {destroy: attack-target, if: *company}
  - use: samurai-stand-in
errata:
  - from: unknown
    erratum: A samurai that stands in for it in battle leaves the field at once.
    revise: {2: {continuous: {instead: {of: destruction, optional: true, do: {destroy: {side: you, kind: monster, archetype: Six Samurai, except: self}}}}}}
