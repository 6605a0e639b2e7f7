name: Ekibyo Drakmord
needs-history: how many turns it has been equipped for
effects:
  - continuous: {to: host, cannot: attack}
  - automatic: true
    always: true
    when: turn-ends
    if: &theirs {turn: {controller: host}}
    do: {apply: {note: {turns: {noted: turns, plus: 1}}}}
  - {automatic: true, always: true, when: [{changes-control: host}, {equipped: self}], do: {apply: {note: {turns: 0}}}}
  - when: end-phase
    from: spells
    if: [*theirs, {compare: {noted: turns}, equals: 1}]
    do: {destroy: host, and: {to-hand: self}}
