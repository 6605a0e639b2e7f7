name: Gora Turtle
effects:
  - continuous: {to: {kind: monster, atk: {min: 1900}}, cannot: declare-attack}
