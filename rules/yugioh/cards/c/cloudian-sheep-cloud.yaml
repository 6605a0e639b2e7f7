name: Cloudian - Sheep Cloud
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do:
      summon-token: Cloudian Token
      count: 2
      position: defense
