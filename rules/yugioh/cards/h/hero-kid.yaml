name: Hero Kid
effects:
  - {when: {summoned: self, how: special}, optional: true, do: {special-summon: {from: deck, name: Hero Kid, count: {min: 1}}}}
