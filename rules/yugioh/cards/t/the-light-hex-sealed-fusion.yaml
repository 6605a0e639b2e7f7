name: The Light - Hex-Sealed Fusion
effects:
  - {use: hex-sealed, attribute: LIGHT}
