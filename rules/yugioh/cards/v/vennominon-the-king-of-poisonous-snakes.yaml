name: Vennominon the King of Poisonous Snakes
summoned-only: {by: {any: [{kind: [spell, trap]}, {name: Vennominon the King of Poisonous Snakes}]}}
effects:
  - continuous:
      immune: {against: effects, by-card: {card: {name: Venom Swamp}}}
      gain: {atk: {count: {from: graveyard, race: Reptile}, times: 500}}
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    cost: {banish: {from: graveyard, race: Reptile, except: self}}
    do: {special-summon: self}
