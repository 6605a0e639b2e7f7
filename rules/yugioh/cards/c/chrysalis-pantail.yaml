name: Chrysalis Pantail
effects:
  - {use: chrysalis, into: Neo-Spacian Dark Panther}
