name: Raging Cloudian
effects:
  - when: {destroyed: {archetype: Cloudian, kind: monster}, player: you, from: monsters, to: graveyard}
    target:
      of: subject
      count: 1
      side: you
      where: {happened: {destroyed: candidate, by-card: {card: {not: {except: candidate}}}}}
    do:
      special-summon: target
      position: attack
      with: {immune: {against: position-change, position: [defense, set]}}
      as: raging
      and: {add-counter: fog, on: raging}
