name: Widespread Dud
effects:
  - target: {kind: monster, position: attack, count: 2}
    do:
      pick: {of: target, face: up}
      as: wired
      and:
        - later: {when: {leaves-field: wired, was: face-up}, do: {destroy: self}}
        - later: {when: {destroyed: self, was: active}, do: {destroy: {of: wired, face: up}}}
errata:
  - from: unknown
    erratum: It keeps hold of a target that was turned face-down in the chain.
    revise:
      1:
        do:
          pick: target
          as: wired
          and:
            - later: {when: {leaves-field: wired}, do: {destroy: self}}
            - later: {when: {destroyed: self, was: active}, do: {destroy: wired}}
