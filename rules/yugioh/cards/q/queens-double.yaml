name: Queen's Double
effects:
  - continuous: {direct-attack: true}
