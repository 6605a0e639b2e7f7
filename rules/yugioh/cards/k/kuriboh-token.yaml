name: Kuriboh Token
effects:
  - {always: true, continuous: {cannot: tribute-summon}}
