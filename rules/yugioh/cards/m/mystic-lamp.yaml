name: Mystic Lamp
effects:
  - continuous: {direct-attack: true}
