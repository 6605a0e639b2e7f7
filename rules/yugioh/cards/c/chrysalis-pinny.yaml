name: Chrysalis Pinny
effects:
  - {use: chrysalis, into: Neo-Spacian Glow Moss}
