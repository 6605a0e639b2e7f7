name: Numinous Healer
effects:
  - when: [{takes-damage: you}, {takes-battle-damage: you}]
    do: {gain-life: {count: {from: graveyard, name: Numinous Healer}, times: 500, plus: 1000}}
