name: Tricky Token
effects:
  - {always: true, continuous: {cannot: declare-attack}}
