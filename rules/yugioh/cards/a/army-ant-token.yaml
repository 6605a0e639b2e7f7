name: Army Ant Token
effects:
  - {always: true, continuous: {cannot: tribute-summon}}
