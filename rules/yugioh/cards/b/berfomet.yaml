name: Berfomet
effects:
  - when: {summoned: self, how: [normal, flip]}
    optional: true
    do: {to-hand: {from: deck, name: Gazelle the King of Mythical Beasts}}
