name: Magic Drain
effects:
  - answers: {kind: spell, card-activation: true, by: opponent}
    do:
      do: {who: opponent, discard: {kind: spell}, optional: true}
      else: {negate-activation: true, and: {destroy: answered}}
