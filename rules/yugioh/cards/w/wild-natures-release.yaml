name: Wild Nature's Release
effects:
  - target: {race: [Beast, Beast-Warrior]}
    do:
      apply: {to: {of: target, face: up}, fix: {atk: {atk: target, plus: {def: target}}}, until: turn}
      and: {later: {when: end-phase, do: {destroy: {of: target, face: up}}}}
errata:
  - from: unknown
    erratum: 'It adds to the ATK, and no longer fixes it.'
    revise:
      1:
        do:
          apply: {to: {of: target, face: up}, gain: {atk: {def: target}}, until: turn}
          and: {later: {when: end-phase, do: {destroy: {of: target, face: up}}}}
