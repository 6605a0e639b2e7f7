name: The Selection
effects:
  - when: summoning
    if: {exists: {kind: monster, face: up, except: subject, same: {race: subject}}}
    cost: {pay-life: 1000}
    do: {negate-summon: true, and: {destroy: subject}}
