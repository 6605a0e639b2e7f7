name: Attack and Receive
effects:
  - when: [{takes-damage: you}, damage-calculated]
    if: {any: [{not: {during: damage-step}}, {compare: {battle-damage: you}, min: 1}]}
    do: {damage: {count: {from: graveyard, name: Attack and Receive}, times: 300, plus: 700}}
errata:
  - until: 2005-08-31
    erratum: It cannot answer damage from its player's own effect.
    revise: {1: {when: [{takes-damage: you, by: opponent}, damage-calculated]}}
