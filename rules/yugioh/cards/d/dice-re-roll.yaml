name: Dice Re-Roll
effects:
  - do: &again {apply: {player: both, instead: {of: keeping-a-roll, optional: true, per-turn: 1}, until: turn}}
errata:
  - from: 2013-10-11
    erratum: A player gains its effect only once in a turn.
    revise: {1: {do: {<<: *again, if: {not: {granted: instead-of-keeping-a-roll}}, required: false}}}
