name: Armed Dragon LV3
effects:
  - {use: level-up, into: Armed Dragon LV5}
