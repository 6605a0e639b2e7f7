name: Kahkki, Guerilla of Dark World
effects:
  - when: {discarded: self, cause: effect, to: graveyard}
    from: graveyard
    target: {kind: monster}
    do: {destroy: target}
