name: Aegis of the Ocean Dragon Lord
effects:
  - do: {apply: {to: {side: you, attribute: WATER, level: {max: 3}}, immune: {against: destruction, cause: [battle, effect]}, until: end-phase}}
