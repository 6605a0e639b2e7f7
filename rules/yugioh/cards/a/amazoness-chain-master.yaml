name: Amazoness Chain Master
note: A card that it took and Lightforce Sword then banishes wrongly comes back to its owner, not to the player who held it.
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    cost: {pay-life: 1500}
    do: {look: {from: hand, side: opponent}, then: {to-hand: {from: hand, side: opponent, kind: monster}, player: you}}
