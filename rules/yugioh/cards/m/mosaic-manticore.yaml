name: Mosaic Manticore
needs-history: whether its standby phase has come yet
effects:
  - automatic: true
    always: true
    even-face-down: true
    when: {turn-begins: you}
    do: {apply: {note: {turns: {noted: turns, plus: 1}}, even-face-down: true}}
  - when: {standby-phase: you}
    if: [{is: {summoned: tribute}}, {compare: {noted: turns}, equals: 1}]
    do: {special-summon: {from: graveyard, side: both, material-for: self, count: as-many}, with: {negated: true, cannot: declare-attack}}
