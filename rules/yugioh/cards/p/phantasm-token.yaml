name: Phantasm Token
effects:
  - {always: true, continuous: {cannot: declare-attack}}
