name: Magna Drago
effects:
  - {when: {deals-battle-damage: self}, do: {apply: {gain: {atk: 200}, lost-if-negated: true}}}
