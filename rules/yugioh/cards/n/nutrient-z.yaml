name: Nutrient Z
effects:
  - {when: damage-calculation, turn: opponent, if: {would-take-battle-damage: 2000}, do: {gain-life: 4000}}
errata:
  - from: 2018-08-17
    erratum: It may be used in either player's turn.
    revise: {1: {turn: null}}
