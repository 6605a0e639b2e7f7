name: Widespread Dud
effects:
  - target: {kind: monster, position: attack, count: 2}
    do:
      pick: {of: target, face: up}
      as: wired
      and:
        - later: {when: {leaves-field: wired, was: face-up}, do: {destroy: self}}
        - later: {when: {destroyed: self, was: active}, do: {destroy: {of: wired, face: up}}}
