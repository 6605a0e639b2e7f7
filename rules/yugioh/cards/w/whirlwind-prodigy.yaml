name: Whirlwind Prodigy
effects:
  - {use: double-tribute, of: {attribute: WIND}}
