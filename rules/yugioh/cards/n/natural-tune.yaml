name: Natural Tune
effects:
  - target: {side: you, kind: monster, subtype: normal, level: {max: 4}, not: {subtype: tuner}}
    do: {apply: {to: {of: target, face: up}, also: {subtype: tuner}}}
