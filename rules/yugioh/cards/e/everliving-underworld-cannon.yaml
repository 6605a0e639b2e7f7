name: Everliving Underworld Cannon
effects:
  - {when: {summoned: {race: Zombie, yours: true}, how: special}, from: spells, limit: turn, do: {damage: 800}}
