name: Nightmare Horse
effects:
  - continuous: {direct-attack: true}
