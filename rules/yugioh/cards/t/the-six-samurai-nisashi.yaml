name: The Six Samurai - Nisashi
nicknames: nisashi
effects:
  - if: {exists: {side: you, kind: monster, archetype: Six Samurai, not: {name: The Six Samurai - Nisashi}}}
    continuous: {attacks: 2}
  - continuous:
      instead: {of: destruction, optional: true, do: {destroy: {side: you, kind: monster, archetype: Six Samurai, except: self}}}
