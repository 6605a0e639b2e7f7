name: Hero's Rule 2
effects:
  - answers:
      - {kind: monster, targets: &buried {from: graveyard, side: both}}
      - {card-activation: true, targets: *buried}
    do: {negate-activation: true, and: {destroy: answered}}
