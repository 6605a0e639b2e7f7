name: Call of the Grave
effects:
  - answers: {by: opponent, card-activation: true, card: {name: Monster Reborn}}
    do: negate-effect
