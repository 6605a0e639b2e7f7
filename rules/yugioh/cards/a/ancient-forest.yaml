name: Ancient Forest
nicknames: forest
effects:
  - do: {change-position: {position: defense, count: all}, to: attack, quietly: flip, required: false}
  - when: battle-phase-ends
    from: field
    if: attack-made
    do: {destroy: {kind: monster, past: attack-declared, not: {past: attack-negated}, count: all}}
errata:
  - from: unknown
    erratum: It destroys only monsters whose attack reached the damage step.
    revise: {2: {do: {destroy: {kind: monster, attacked: true, battled: true, count: all}}}}
