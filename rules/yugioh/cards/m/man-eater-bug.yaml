name: Man-Eater Bug
nicknames: meb
effects:
  - {when: {flipped: self}, target: {kind: monster}, do: {destroy: target}}
