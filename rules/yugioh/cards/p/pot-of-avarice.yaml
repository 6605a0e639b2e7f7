name: Pot of Avarice
nicknames: [avarice, poa]
effects:
  - if: {none: {from: graveyard, granted: instead-of-going-to-deck}}
    target: {from: graveyard, kind: monster, count: 5}
    do:
      to-deck: target
      as: returned
      if: {compare: {count: {of: target, from: graveyard}}, min: 5}
      required: true
      then: {draw: 2, if: {compare: {count: {of: returned, from: [deck, extra]}}, min: 5}, required: true}
