name: Teva
effects:
  - when: {summoned: self, how: tribute}
    do: {apply: {player: opponent, cannot: declare-attack, until: {end-of: turn, turn: opponent, next: true, only-then: true}}}
