name: Time Passage
effects:
  - target: {side: you, kind: monster, archetype: Fortune Lady}
    do: {apply: {to: {of: target, face: up}, gain: {level: 3}, until: end-phase}}
