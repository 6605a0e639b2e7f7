name: Pot of Benevolence
effects:
  - limit: {per: turn, by-name: true}
    target: {from: graveyard, side: both, count: 2}
    do: [{to-deck: target}, {banish: {of: self, from: spells}, required: false}]
