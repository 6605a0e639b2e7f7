name: Tri-Blaze Accelerator
effects:
  - cost: {send: {side: you, name: Blaze Accelerator, face: up}}
  - from: field
    cost: {forgo: attack}
    target: {side: opponent, kind: monster}
    do: {send: {from: hand, race: Pyro, can-go-to: graveyard}, and: {destroy: target, and: {damage: 500}}}
