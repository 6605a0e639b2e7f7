name: Blaze Accelerator
effects:
  - from: field
    cost: {forgo: attack}
    target: {side: opponent, kind: monster}
    do: {send: {from: hand, race: Pyro, atk: {max: 500}, can-go-to: graveyard}, and: {destroy: target}}
