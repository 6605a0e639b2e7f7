name: Ryu-Kishin Clown
effects:
  - {when: {summoned: self}, target: {kind: monster, face: up}, do: {change-position: {of: target, face: up}}}
