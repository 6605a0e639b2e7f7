name: Man-Eater Bug
nicknames: [man-eater, man eater, meb]
effects:
  - {when: {flipped: self}, target: {kind: monster}, do: {destroy: target}}
