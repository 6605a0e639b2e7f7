name: Horseytail
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do: {summon-token: Horseytail Token, onto: opponent, position: defense}
