name: Koa'ki Meiru Powerhand
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {kind: trap, subtype: normal}}]}
  - automatic: true
    if: {is: {battling: {with: {attribute: [LIGHT, DARK], not: {noted: gripped}}}}}
    do:
      - apply: {to: opposing-battler, note: gripped, until: &grip {end-of: battle-phase-ends, no-longer: {is: {face: up}}}}
      - apply: {to: opposing-battler, note: was-gripped, anywhere: true, until: *grip}
  - continuous:
      - {to: {kind: monster, noted: gripped}, negated: true}
      - silence: {kind: monster, from: monsters, card: {noted: was-gripped}}
