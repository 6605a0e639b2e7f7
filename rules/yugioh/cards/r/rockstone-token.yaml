name: Rockstone Token
effects:
  - {always: true, continuous: {cannot: tribute-summon}}
