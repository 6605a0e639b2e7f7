name: 'Mystical Sheep #1'
effects:
  - {use: fusion-substitute}
