name: Morphtronic Forcefield
note: Its ruling bars it against Fissure and Smashing Ground, which it may wrongly answer here.
effects:
  - answers: {card-activation: true, would: {destroy: {side: you, kind: monster, archetype: Morphtronic}}}
    do: {negate-activation: true, and: {destroy: answered}, then: {to-hand: {from: deck, archetype: Morphtronic}, required: true}}
