name: Spell Reactor ・RE
effects:
  - limit: turn
    answers: {kind: spell, card-activation: true, by: opponent}
    do: {destroy: answered, and: {damage: 800}}
