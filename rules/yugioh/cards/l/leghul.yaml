name: Leghul
effects:
  - continuous: {direct-attack: true}
