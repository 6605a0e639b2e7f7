name: Talisman of Spell Sealing
effects:
  - if: {exists: &meisei {side: you, name: Sealmaster Meisei}}
  - continuous:
      - {player: both, cannot-activate: {kind: spell, from: field}}
      - {to: {kind: spell}, negated: true}
      - silence: {kind: spell, from: field}
  - {automatic: true, from: field, if: {none: *meisei}, do: {destroy: self}}
