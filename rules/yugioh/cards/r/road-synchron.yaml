name: Road Synchron
effects:
  - continuous: {as-material: {for: synchro, of: {not: {name: Road Warrior}}, level: {level: self, minus: 2, at-least: 1}, only: true}}
  - {when: {battle-ends: self}, if: {battling-as: attacker}, do: {apply: {gain: {level: 1}, until: turn}}}
