name: Reptilianne Spawn
effects:
  - cost: {banish: {from: graveyard, kind: monster, archetype: Reptilianne}}
    do: {summon-token: Reptilianne Token, count: 2}
