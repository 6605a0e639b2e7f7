name: Chrysalis Larva
effects:
  - {use: chrysalis, into: Neo-Spacian Flare Scarab}
