name: Triangle Ecstasy Spark
effects:
  - do:
      - apply: {to: {kind: monster, name: Harpie Lady Sisters, count: all}, fix: {atk: 2700}, until: turn}
      - apply: {player: opponent, cannot: activate-card, to: {from: anywhere, side: both, kind: trap}, until: turn}
      - apply: {to: {side: opponent, kind: trap}, negated: true, until: turn}
      - apply: {silence: {by: opponent, kind: trap, from: field}, until: turn}
