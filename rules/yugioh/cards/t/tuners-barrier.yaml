name: Tuner's Barrier
effects:
  - target: {side: you, subtype: tuner}
    do: {apply: {to: {of: target, face: up}, immune: {against: destruction}, until: {end-of: turn, count: 2}}}
