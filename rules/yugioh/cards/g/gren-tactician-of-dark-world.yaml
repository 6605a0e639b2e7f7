name: Gren, Tactician of Dark World
effects:
  - when: {discarded: self, cause: effect, to: graveyard}
    from: graveyard
    target: {kind: [spell, trap]}
    do: {destroy: target}
