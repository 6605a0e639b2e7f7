name: Mosaic Manticore
needs-history: whether its standby phase has come yet
effects:
  - automatic: true
    always: true
    even-face-down: true
    when: turn-begins
    do: {apply: {note: {turns: {noted: turns, plus: 1}}, even-face-down: true}}
  - when: {standby-phase: you}
    if: [{is: {summoned: tribute, past: {arrived: any, player: you, within: stay}}}, {compare: {noted: turns}, min: 1, max: 2}]
    do: {special-summon: {from: graveyard, side: both, material-for: self, count: as-many}, with: {negated: true, cannot: declare-attack}}
errata:
  - from: unknown
    erratum: It also works for a player who has taken control of it.
    revise: {1: {when: {turn-begins: you}}, 2: {if: [{is: {summoned: tribute}}, {compare: {noted: turns}, equals: 1}]}}
