name: Thunder Option Token
effects:
  - {always: true, continuous: {cannot: tribute-summon}}
