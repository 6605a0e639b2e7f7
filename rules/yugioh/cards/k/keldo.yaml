name: Keldo
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    target: {from: graveyard, side: opponent, count: 2}
    do: {to-deck: target}
