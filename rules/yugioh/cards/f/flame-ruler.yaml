name: Flame Ruler
effects:
  - {use: double-tribute, of: {attribute: FIRE}}
