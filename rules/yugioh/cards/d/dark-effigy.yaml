name: Dark Effigy
effects:
  - {use: double-tribute, of: {attribute: DARK, subtype: normal}}
