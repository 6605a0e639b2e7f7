name: Metabo Token
effects:
  - {always: true, continuous: {cannot: tribute-summon}}
