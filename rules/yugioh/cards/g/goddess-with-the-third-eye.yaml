name: Goddess with the Third Eye
effects:
  - {use: fusion-substitute}
