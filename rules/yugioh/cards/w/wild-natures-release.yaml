name: Wild Nature's Release
effects:
  - target: {race: [Beast, Beast-Warrior]}
    do:
      apply: {to: {of: target, face: up}, gain: {atk: {def: target}}, until: turn}
      and: {later: {when: end-phase, do: {destroy: {of: target, face: up}}}}
