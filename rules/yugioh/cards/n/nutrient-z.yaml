name: Nutrient Z
effects:
  - when: [battle-revealed, damage-calculation]
    turn: opponent
    if: &heavy {would-take-battle-damage: 2000}
    do: {gain-life: 4000, if: *heavy}
errata:
  - from: 2018-08-17
    erratum: It may be used in either player's turn, only during damage calculation, and works even if the damage is then prevented.
    revise: {1: {turn: null, when: damage-calculation, do: {gain-life: 4000}}}
