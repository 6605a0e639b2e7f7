name: Jinzo
effects:
  - name: lock
    continuous:
      - {to: {from: [hand, spells], kind: trap}, cannot: activate}
      - {to: {kind: trap}, negated: true}
      - silence: {kind: trap, from: field}
