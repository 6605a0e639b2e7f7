name: Wind Effigy
effects:
  - {use: double-tribute, of: {attribute: WIND, subtype: normal}}
