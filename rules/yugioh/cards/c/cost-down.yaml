name: Cost Down
effects:
  - cost: {discard: {count: 1}}
    do:
      - apply: &lower
          to: {from: hand, kind: monster, level: {min: 1}, not: {noted-here: lowered}}
          gain: {level: -2}
          note: lowered
          anywhere: true
          until: end-phase
        required: false
      - later: {when: &gained [{drawn: you}, {added-to-hand: you}], repeat: true, until: end-phase, do: {apply: *lower}}
errata:
  - from: 2018-03-08
    erratum: It lasts through the end phase.
    revise:
      1:
        do:
          - apply: &longer {<<: *lower, until: turn}
            required: false
          - later: {when: *gained, repeat: true, until: turn, do: {apply: *longer}}
