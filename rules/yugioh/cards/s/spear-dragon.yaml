name: Spear Dragon
effects:
  - continuous: {piercing: true}
  - {automatic: true, when: {battle-ends: self}, if: {battling-as: attacker}, do: {change-position: self, to: defense}}
