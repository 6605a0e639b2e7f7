name: Flamvell Counter
effects:
  - answers: {card-activation: true}
    cost: {banish: {from: graveyard, attribute: FIRE, def: 200}}
    do: {negate-activation: true, and: {destroy: answered}}
