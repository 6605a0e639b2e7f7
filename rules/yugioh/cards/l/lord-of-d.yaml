name: Lord of D.
effects:
  - continuous: {to: {race: Dragon}, immune: {against: targeting}}
