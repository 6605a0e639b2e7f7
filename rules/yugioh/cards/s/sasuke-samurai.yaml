name: Sasuke Samurai
effects:
  - {when: {battle-begins: self}, if: {exists: &hidden {of: attack-target, face: down}}, do: {destroy: *hidden}}
