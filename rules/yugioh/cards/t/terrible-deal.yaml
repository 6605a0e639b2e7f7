name: Terrible Deal
effects:
  - answers: {by: opponent, kind: spell, card-activation: true}
    cost: {pay-life: 1000}
    do: {discard: {side: opponent, random: true}}
