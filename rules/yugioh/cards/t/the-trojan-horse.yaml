name: The Trojan Horse
effects:
  - {use: double-tribute, of: {attribute: EARTH}}
