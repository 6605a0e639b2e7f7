name: Life Equalizer
effects:
  - if: {any: [{compare: {life: opponent, minus: {life: you}}, min: 8000}, {compare: {life: you, minus: {life: opponent}}, min: 8000}]}
    do: {set-life: 3000, player: both}
