name: Soul Token
effects:
  - {always: true, continuous: {cannot: tribute-otherwise}}
