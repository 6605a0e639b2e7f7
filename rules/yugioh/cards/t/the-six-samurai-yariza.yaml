name: The Six Samurai - Yariza
nicknames: yariza
effects:
  - if: {exists: {side: you, kind: monster, archetype: Six Samurai, not: {name: The Six Samurai - Yariza}}}
    continuous: {direct-attack: true}
  - use: samurai-stand-in
errata:
  - from: unknown
    erratum: A samurai that stands in for it in battle leaves the field at once.
    revise: {2: {continuous: {instead: {of: destruction, optional: true, do: {destroy: {side: you, kind: monster, archetype: Six Samurai, except: self}}}}}}
