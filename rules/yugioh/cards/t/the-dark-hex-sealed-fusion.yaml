name: The Dark - Hex-Sealed Fusion
effects:
  - {use: hex-sealed, attribute: DARK}
