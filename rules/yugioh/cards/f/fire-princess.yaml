name: Fire Princess
effects:
  - {automatic: true, when: {gains-life: you}, do: {damage: 500}}
