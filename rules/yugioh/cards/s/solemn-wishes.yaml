name: Solemn Wishes
effects:
  - {automatic: true, from: field, when: {drawn: you}, do: {gain-life: 500}}
