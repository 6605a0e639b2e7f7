name: Gladiator Beast Bestiari
nicknames: [bestiari, besti]
effects:
  - use: tagged-in
    target: {kind: [spell, trap]}
    do: {destroy: target}
  - {use: tag-out}
