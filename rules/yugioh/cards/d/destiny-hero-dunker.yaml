name: Destiny HERO - Dunker
effects:
  - {cost: {send: {from: hand, archetype: Destiny HERO}}, do: {damage: 500}}
