name: Stealthroid
effects:
  - when: {battle-phase-ends: you}
    if: [{is: {battled: true}}, &company {exists: {side: you, kind: monster, archetype: roid, except: self}}]
    target: {kind: [spell, trap]}
    do: {destroy: target, if: *company}
