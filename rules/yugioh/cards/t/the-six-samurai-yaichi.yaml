name: The Six Samurai - Yaichi
effects:
  - limit: turn
    if: &company {exists: {side: you, kind: monster, archetype: Six Samurai, not: {name: The Six Samurai - Yaichi}}}
    cost: {forgo: attack, with: self}
    target: {kind: [spell, trap], face: down}
    do: {destroy: {of: target, face: down}, if: *company}
  - continuous:
      instead: {of: destruction, optional: true, do: {destroy: {side: you, kind: monster, archetype: Six Samurai, except: self}}}
