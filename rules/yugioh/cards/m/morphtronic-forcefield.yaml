name: Morphtronic Forcefield
known-wrong:
  with: [Fissure, Smashing Ground]
  says: It may answer Fissure and Smashing Ground here, though its ruling forbids that.
effects:
  - answers: {card-activation: true, would: {destroy: {side: you, kind: monster, archetype: Morphtronic}}}
    do: {negate-activation: true, and: {destroy: answered}, then: {to-hand: {from: deck, archetype: Morphtronic}, required: true}}
