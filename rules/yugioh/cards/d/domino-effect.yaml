name: Domino Effect
effects:
  - when: {destroyed: opponent, cause: battle, to: graveyard}
    from: spells
    optional: true
    cost: {send: {side: you, kind: monster}}
    target: {side: opponent, kind: monster}
    do: {destroy: target}
