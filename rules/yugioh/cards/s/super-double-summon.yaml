name: Super Double Summon
effects:
  - target: {side: you, kind: monster, subtype: gemini, gemini-status: false}
    do:
      normal-summon: {of: target, face: up}
      and: {later: {when: end-phase, do: {to-hand: {of: target, face: up}}}}
