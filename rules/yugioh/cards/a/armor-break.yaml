name: Armor Break
effects:
  - {answers: {card: {subtype: equip}, card-activation: true}, do: {negate-activation: true, and: {destroy: answered}}}
