name: Sinister Sprocket
effects:
  - whenever: {used-as-material: self, how: synchro}
    from: graveyard
    if: {exists: {of: victim, attribute: DARK}}
    optional: true
    target: {kind: [spell, trap], face: up}
    do: {destroy: {of: target, face: up}}
