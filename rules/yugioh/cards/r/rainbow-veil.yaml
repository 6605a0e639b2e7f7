name: Rainbow Veil
effects:
  - automatic: true
    if: {exists: &foe {side: opponent, kind: monster, face: up, battling: {with: host}, not: {noted-here: veiled}}}
    do: {apply: {to: {<<: *foe, count: 1}, note: veiled, until: {end-of: battle-phase-ends, no-longer: {is: {face: up}}}}}
  - continuous: {to: {kind: monster, noted-here: veiled}, negated: true}
