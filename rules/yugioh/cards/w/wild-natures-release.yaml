name: Wild Nature's Release
effects:
  - target: {race: [Beast, Beast-Warrior]}
    do:
      apply: {to: {of: target, face: up}, gain: {atk: {def: target}}, until: turn}
      and: {later: {when: end-phase, do: {destroy: {of: target, face: up}}}}
errata:
  - until: 2010-08-31
    erratum: It fixes the ATK at the sum, so the end of an earlier gain changes nothing.
    revise:
      1:
        do:
          apply: {to: {of: target, face: up}, fix: {atk: {atk: target, plus: {def: target}}}, until: turn}
          and: {later: {when: end-phase, do: {destroy: {of: target, face: up}}}}
