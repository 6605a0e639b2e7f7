name: Bowganian
effects:
  - {when: {standby-phase: you}, do: {damage: 600}}
