name: Chrysalis Mole
effects:
  - {use: chrysalis, into: Neo-Spacian Grand Mole}
