name: Gravitic Orb
effects:
  - {when: {flipped: self}, do: {change-position: {side: opponent, kind: monster, face: up, count: all}}}
