name: Black Tyranno
effects:
  - if: [{none: {side: opponent, from: spells}}, {none: {side: opponent, position: attack}}]
    continuous: {direct-attack: true}
