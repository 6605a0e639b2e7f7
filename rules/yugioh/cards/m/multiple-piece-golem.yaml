name: Multiple Piece Golem
fusion: [{name: Big Piece Golem}, {name: Medium Piece Golem}]
effects:
  - when: battle-phase-ends
    if: {is: {battled: true}}
    optional: true
    do:
      to-deck: self
      then:
        special-summon: {material-for: self, count: all}
        if: {compare: {count: {from: graveyard, material-for: self, summonable: true}}, min: 1, equals: {materials-used: self}}
        optional: true
