name: Earth Effigy
effects:
  - {use: double-tribute, of: {attribute: EARTH, subtype: normal}}
