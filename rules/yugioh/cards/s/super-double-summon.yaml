name: Super Double Summon
effects:
  - target: {side: you, kind: monster, subtype: gemini, gemini-status: false}
    do:
      normal-summon: {of: target, face: up}
      and: {later: {when: end-phase, do: {to-hand: {of: target, face: up}}}}
errata:
  - until: 2010-08-31
    erratum: It works on a negated gemini, and one that is set afterwards stays on the field.
    revise:
      1:
        do:
          - {normal-summon: {of: target, face: up}, required: false, else: {apply: {to: {of: target, face: up, negated: true}, gemini-status: true}}}
          - apply: {to: {of: target, face: up}, note: on-loan}
            and: {later: {when: end-phase, do: {to-hand: {of: target, noted: on-loan}}}}
