name: Legendary Fiend
effects:
  - {when: {standby-phase: you}, do: {apply: {gain: {atk: 700}}}}
