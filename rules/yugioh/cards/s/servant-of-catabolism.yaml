name: Servant of Catabolism
effects:
  - continuous: {direct-attack: true}
