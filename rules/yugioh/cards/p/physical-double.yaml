name: Physical Double
effects:
  - turn: opponent
    if: {not: {during: damage-step}}
    target: {side: opponent, kind: monster, face: up}
    do:
      summon-token: Mirage Token
      if: {exists: {of: target, face: up}}
      required: true
      with:
        original: {atk: {atk: target}, def: {def: target}, level: {level: target}}
        becomes: {race: {of: target}, attribute: {of: target}}
      as: double
      and: {later: {when: end-phase, do: {destroy: double}}}
