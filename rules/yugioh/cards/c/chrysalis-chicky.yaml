name: Chrysalis Chicky
effects:
  - {use: chrysalis, into: Neo-Spacian Air Hummingbird}
