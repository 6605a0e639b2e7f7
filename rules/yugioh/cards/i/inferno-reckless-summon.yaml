name: Inferno Reckless Summon
effects:
  - when: {summoned: {yours: true, face: up, atk: {max: 1500}}, how: special}
    if: [{compare: {count: subject}, equals: 1}, {exists: {side: opponent, kind: monster, face: up}}]
    do:
      - special-summon: {from: [hand, deck, graveyard], same: {name: subject}, count: as-many}
        position: attack
        if: {exists: {of: subject, face: up}}
        required: true
      - who: opponent
        pick: {side: you, kind: monster, face: up}
        as: model
        and: {special-summon: {from: [hand, deck, graveyard], same: {name: model}, count: as-many}}
