name: White Ninja
effects:
  - {when: {flipped: self}, target: {position: defense}, do: {destroy: {of: target, position: defense}}}
