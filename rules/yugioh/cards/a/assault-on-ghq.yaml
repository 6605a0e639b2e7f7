name: Assault on GHQ
effects:
  - target: {side: you, kind: monster}
    do: {destroy: target, then: {mill: 2, player: opponent, required: true}}
