name: Unshaven Angler
effects:
  - {use: double-tribute, of: {attribute: WATER}}
