name: Magnetic Mosquito
effects:
  - {when: {flipped: self}, do: {destroy: {kind: monster, race: Machine, count: all}}}
