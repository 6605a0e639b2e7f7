name: Life Equalizer
effects:
  - if: {any: [{compare: {life: opponent, minus: {life: you}}, min: 8000}, {compare: {life: you, minus: {life: opponent}}, min: 8000}]}
    do: {who: both, set-life: 3000}
