name: Attack and Receive
effects:
  - when: [{takes-damage: you}, damage-calculated]
    if: {any: [{not: {during: damage-step}}, {compare: {battle-damage: you}, min: 1}]}
    do: {damage: {count: {from: graveyard, name: Attack and Receive}, times: 300, plus: 700}}
