name: Dian Keto the Cure Master
effects:
  - do: {gain-life: 1000}
