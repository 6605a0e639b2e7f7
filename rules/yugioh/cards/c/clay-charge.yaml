name: Clay Charge
effects:
  - when: {attacked: {name: Elemental HERO Clayman, yours: true, hidden: true}}
    do: {destroy: battlers, and: {damage: 800}}
