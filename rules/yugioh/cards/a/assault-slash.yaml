name: Assault Slash
effects:
  - if: {exists: {side: you, kind: monster, archetype: /Assault Mode}}
    do: {destroy: {kind: monster, face: up, count: all}}
