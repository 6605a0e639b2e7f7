name: Book of Life
effects:
  - targets: {zombie: {from: graveyard, race: Zombie}, theirs: {from: graveyard, side: opponent, kind: monster}}
    do: [{special-summon: zombie}, {banish: theirs}]
