name: The Earth - Hex-Sealed Fusion
effects:
  - {use: hex-sealed, attribute: EARTH}
