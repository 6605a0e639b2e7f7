name: Morphtronic Magnen Bar
effects:
  - during: main
    limit: turn
    if:
      - is: {position: attack, negated: false}
      - {compare: {count: {side: you, kind: monster}}, equals: 3}
      - none: {side: you, position: defense}
    pledge: {pick: {side: you, kind: monster, except: self, count: all}, as: pair, and: {apply: {to: pair, cannot: attack, until: turn}}}
    do: {apply: {gain: {atk: {atk: {of: pair, face: up}}}, until: turn}}
  - {if: {is: {position: defense}}, continuous: {to: {side: you, kind: monster}, cannot: attack}}
