name: Old Vindictive Magician
effects:
  - {when: {flipped: self}, target: {side: opponent, kind: monster}, do: {destroy: target}}
