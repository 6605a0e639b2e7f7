name: Double Coston
effects:
  - {use: double-tribute, of: {attribute: DARK}}
