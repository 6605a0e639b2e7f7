name: Convulsion of Nature
effects:
  - pledge: {apply: {note: suspended}}
  - continuous: {to: {top: 1, side: both}, revealed: true}
  - automatic: true
    if: {is: {noted: suspended}}
    do:
      - apply: {note: {suspended: 0}}
      - &turn
        to-deck: {from: deck, side: both, count: all}
        place: reversed
        if: {none: {name: Convulsion of Nature, except: self, not: {noted: suspended}}}
  - {automatic: true, always: true, if: {is: {negated: true, not: {noted: suspended}}}, do: [{apply: {note: suspended}}, *turn]}
  - {automatic: true, from: field, when: {leaves-field: self}, do: *turn}
