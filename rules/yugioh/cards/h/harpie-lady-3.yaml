name: Harpie Lady 3
effects:
  - when: {battled: self}
    if: {exists: opposing-battler}
    do: {apply: {to: opposing-battler, cannot: declare-attack, until: {end-of: turn, turn: opponent, count: 2}}}
