name: Snake Deity's Command
effects:
  - answers: {by: opponent, kind: spell, card-activation: true}
    cost: {reveal: {from: hand, kind: monster, archetype: Venom}}
    do: {negate-activation: true, and: {destroy: answered}}
