name: Morphtronic Forcefield
effects:
  - answers: {card-activation: true, would: {destroy: {side: you, kind: monster, archetype: Morphtronic}}}
    do: {negate-activation: true, and: {destroy: answered}, then: {to-hand: {from: deck, archetype: Morphtronic}, required: true}}
