name: Seed Token
effects:
  - {always: true, continuous: {cannot: tribute-summon}}
