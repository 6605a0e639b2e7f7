name: Super Double Summon
effects:
  - target: {side: you, kind: monster, subtype: gemini, gemini-status: false}
    do:
      - normal-summon: {of: target, face: up}
        required: false
        else: {apply: {to: {of: target, face: up, negated: true}, gemini-status: true}}
      - apply: {to: {of: target, face: up}, note: on-loan}
        and: {later: {when: end-phase, do: {to-hand: {of: target, noted: on-loan}}}}
errata:
  - from: unknown
    erratum: 'It cannot be used on a negated gemini, and returns one that was set and flipped again.'
    revise:
      1: {do: {normal-summon: {of: target, face: up}, and: {later: {when: end-phase, do: {to-hand: {of: target, face: up}}}}}}
