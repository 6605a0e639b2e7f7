name: Rainbow Flower
effects:
  - continuous: {direct-attack: true}
