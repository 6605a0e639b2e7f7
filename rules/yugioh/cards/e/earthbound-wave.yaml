name: Earthbound Wave
effects:
  - answers: {by: opponent, card-activation: true}
    if: {exists: {side: you, kind: monster, archetype: Earthbound Immortal}}
    do: {negate-activation: true, and: {destroy: answered}}
