name: Darklord Zerato
remembers:
  used: has used its first effect this turn
effects:
  - from: hand
    if: {compare: {count: {from: graveyard, attribute: DARK}, distinct: true}, min: 4}
    continuous: {tributes: {count: 1, each: {attribute: DARK}}}
  - name: destroy
    cost: {send: {from: hand, attribute: DARK}}
    pledge: {apply: {note: used, until: turn}}
    do: {destroy: {side: opponent, kind: monster, count: all}}
  - {name: self-destruct, when: end-phase, if: {is: {noted: used}}, do: {destroy: {of: self, face: up}}}
