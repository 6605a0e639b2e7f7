name: Deepsea Macrotrema
effects:
  - when: {sent-to-graveyard: self, from: field}
    from: graveyard
    do: {apply: {to: {side: you, attribute: WATER, count: all}, gain: {atk: 500}, until: turn}}
