name: Self-Destruct Button
effects:
  - if: {compare: {life: opponent, minus: {life: you}}, min: 7000}
    do: {set-life: 0, player: both}
