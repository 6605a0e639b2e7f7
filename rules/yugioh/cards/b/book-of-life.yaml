name: Book of Life
effects:
  - targets: {first: {from: graveyard, race: Zombie}, second: {from: graveyard, side: opponent, kind: monster}}
    do: [{special-summon: {of: first, race: Zombie}}, {banish: second}]
