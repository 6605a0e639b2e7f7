name: Kaiser Sea Horse
effects:
  - {use: double-tribute, of: {attribute: LIGHT}}
