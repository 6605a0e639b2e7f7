name: Jinzo
effects:
  - name: lock
    continuous:
      - {to: {from: spells, kind: trap}, cannot: activate}
      - {to: {from: hand, side: both, kind: trap}, cannot: activate-card}
      - {to: {kind: trap}, negated: true}
      - silence: {kind: trap, from: field}
