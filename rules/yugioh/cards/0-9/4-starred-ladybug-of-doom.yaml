name: 4-Starred Ladybug of Doom
effects:
  - {when: {flipped: self}, do: {destroy: {side: opponent, kind: monster, level: 4, count: all}}}
