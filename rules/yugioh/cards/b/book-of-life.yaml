name: Book of Life
effects:
  - targets: {first: {from: graveyard, race: Zombie}, second: {from: graveyard, side: opponent, kind: monster}}
    do: [{special-summon: first}, {banish: second}]
