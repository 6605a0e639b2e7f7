name: Self-Destruct Button
effects:
  - if: {compare: {life: opponent, minus: {life: you}}, min: 7000}
    do: {who: both, set-life: 0}
