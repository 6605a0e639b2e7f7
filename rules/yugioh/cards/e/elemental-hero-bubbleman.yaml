name: Elemental HERO Bubbleman
nicknames: bubbleman
effects:
  - {procedure: own, if: {none: {from: hand, except: self}}}
  - when: {summoned: self}
    optional: true
    if: &alone {none: {from: [hand, field], side: you, except: self, spent: false}}
    do: {draw: 2, if: *alone, required: true}
