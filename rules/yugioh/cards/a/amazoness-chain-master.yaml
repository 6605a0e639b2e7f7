name: Amazoness Chain Master
known-wrong:
  with: Lightforce Sword
  says: A card that it took comes back from Lightforce Sword to its owner here, though by the ruling it goes to the player who held it.
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    cost: {pay-life: 1500}
    do: {look: {from: hand, side: opponent}, then: {to-hand: {from: hand, side: opponent, kind: monster}, player: you}}
