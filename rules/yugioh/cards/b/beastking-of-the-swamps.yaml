name: Beastking of the Swamps
effects:
  - {use: fusion-substitute}
