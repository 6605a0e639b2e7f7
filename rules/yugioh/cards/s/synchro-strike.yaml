name: Synchro Strike
effects:
  - target: {kind: monster, face: up, summoned: synchro, not: {past: {flipped: any, within: stay}}}
    do: {apply: {to: {of: target, face: up}, gain: {atk: {materials-used: target, times: 500}}, until: end-phase}}
