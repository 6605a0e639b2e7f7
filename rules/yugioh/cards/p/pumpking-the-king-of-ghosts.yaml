name: Pumpking the King of Ghosts
effects:
  - if: &castle {exists: {name: Castle of Dark Illusions}}
    continuous: {gain: {atk: &growth {noted: growth, times: 100, plus: 100}, def: *growth}}
  - when: {standby-phase: you}
    if: [*castle, {compare: {noted: growth}, max: 3}]
    do: {apply: {note: {growth: {noted: growth, plus: 1}}, until: {no-longer: *castle}, lost-if-negated: true}, if: *castle}
