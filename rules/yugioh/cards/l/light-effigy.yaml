name: Light Effigy
effects:
  - {use: double-tribute, of: {attribute: LIGHT, subtype: normal}}
