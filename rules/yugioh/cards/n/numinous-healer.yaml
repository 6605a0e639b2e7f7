name: Numinous Healer
effects:
  - when: [{takes-damage: you}, damage-calculated]
    if: {any: [{not: {during: damage-step}}, {compare: {battle-damage: you}, min: 1}]}
    do: {gain-life: {count: {from: graveyard, name: Numinous Healer}, times: 500, plus: 1000}}
