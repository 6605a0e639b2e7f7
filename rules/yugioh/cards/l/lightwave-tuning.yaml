name: Lightwave Tuning
effects:
  - target: {side: you, kind: monster, attribute: LIGHT, level: 4, not: {subtype: tuner}}
    do: {apply: {to: {of: target, face: up}, also: {subtype: tuner}}}
