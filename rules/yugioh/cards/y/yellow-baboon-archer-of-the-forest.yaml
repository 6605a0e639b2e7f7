name: Yellow Baboon, Archer of the Forest
effects:
  - when: {destroyed: any, race: Beast, cause: battle, to: graveyard, player: you}
    from: hand
    optional: true
    cost: {banish: {from: graveyard, race: Beast, count: 2}}
    do: {special-summon: self}
