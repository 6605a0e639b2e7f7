name: Ooguchi
effects:
  - continuous: {direct-attack: true}
