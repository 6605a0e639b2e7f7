name: Infernal Flame Emperor
limits: no-special-summon
effects:
  - when: {summoned: self, how: tribute}
    optional: true
    if: {exists: {from: spells}}
    cost: {banish: {from: graveyard, attribute: FIRE, count: {max: {count: {from: spells}, at-most: 5}}}}
    do: {destroy: {from: spells, count: {count: paid}}}
