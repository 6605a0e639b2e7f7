name: Versago the Destroyer
effects:
  - use: fusion-substitute
