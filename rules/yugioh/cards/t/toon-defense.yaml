name: Toon Defense
effects:
  - when: {attacked: {subtype: toon, level: {max: 4}}, player: you}
    from: field
    optional: true
    do: {redirect-attack: direct}
