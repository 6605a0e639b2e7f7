name: Talisman of Trap Sealing
effects:
  - if: {exists: &meisei {side: you, name: Sealmaster Meisei}}
  - continuous:
      - {player: both, cannot-activate: {kind: trap, from: field}}
      - {to: {kind: trap}, negated: true}
      - silence: {kind: trap, from: field}
  - {automatic: true, from: field, if: {none: *meisei}, do: {destroy: self}}
