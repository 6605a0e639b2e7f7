name: Pot of Avarice
nicknames: [avarice, poa]
effects:
  - target: {from: graveyard, kind: monster, count: 5}
    do:
      to-deck: target
      if: {compare: {count: {of: target, from: graveyard}}, min: 5}
      required: true
      then: {draw: 2, required: true}
