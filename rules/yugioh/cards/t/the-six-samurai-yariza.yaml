name: The Six Samurai - Yariza
nicknames: yariza
effects:
  - if: {exists: {side: you, kind: monster, archetype: Six Samurai, not: {name: The Six Samurai - Yariza}}}
    continuous: {direct-attack: true}
  - continuous:
      instead: {of: destruction, optional: true, do: {destroy: {side: you, kind: monster, archetype: Six Samurai, except: self}}}
