name: Elemental HERO Darkbright
limits: [no-special-summon]
fusion: [{name: Elemental HERO Sparkman}, {name: Elemental HERO Necroshade}]
effects:
  - continuous: {piercing: true}
  - {automatic: true, when: {battle-ends: self}, if: {battling-as: attacker}, do: {change-position: self, to: defense}}
  - {when: {destroyed: self}, from: anywhere, target: {side: opponent, kind: monster}, do: {destroy: target}}
