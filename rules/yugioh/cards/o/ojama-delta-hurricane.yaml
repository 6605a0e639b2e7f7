name: Ojama Delta Hurricane!!
effects:
  - if: {compare: {count: {side: you, name: [Ojama Green, Ojama Yellow, Ojama Black]}, distinct: true}, min: 3}
    do: {destroy: {side: opponent, count: all}}
