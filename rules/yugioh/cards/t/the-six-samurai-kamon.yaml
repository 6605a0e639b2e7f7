name: The Six Samurai - Kamon
nicknames: kamon
effects:
  - limit: turn
    if: &company {exists: {side: you, kind: monster, archetype: Six Samurai, not: {name: The Six Samurai - Kamon}}}
    cost: {forgo: attack, with: self}
    target: {kind: [spell, trap], face: up}
    do: {destroy: {of: target, face: up}, if: *company}
  - use: samurai-stand-in
errata:
  - from: unknown
    erratum: A samurai that stands in for it in battle leaves the field at once.
    revise: {2: {continuous: {instead: {of: destruction, optional: true, do: {destroy: {side: you, kind: monster, archetype: Six Samurai, except: self}}}}}}
