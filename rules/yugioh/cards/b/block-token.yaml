name: Block Token
effects:
  - {always: true, continuous: {cannot: declare-attack}}
