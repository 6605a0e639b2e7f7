name: 'Jinzo #7'
effects:
  - continuous: {direct-attack: true}
