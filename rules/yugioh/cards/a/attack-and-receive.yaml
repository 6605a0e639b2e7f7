name: Attack and Receive
effects:
  - when: [{takes-damage: you}, {takes-battle-damage: you}]
    do: {damage: {count: {from: graveyard, name: Attack and Receive}, times: 300, plus: 700}}
