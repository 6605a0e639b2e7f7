name: Toon World
effects:
  - cost: {pay-life: 1000}
