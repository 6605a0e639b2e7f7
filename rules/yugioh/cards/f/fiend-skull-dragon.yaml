name: Fiend Skull Dragon
fusion: [{name: Cave Dragon}, {name: Lesser Fiend}]
no-substitutes: true
effects:
  - continuous:
      - {to: {kind: monster, subtype: flip}, negated: true}
      - silence: {kind: monster, card: {subtype: flip}}
  - continuous:
      - silence: {kind: trap, targets: self}
      - {to: &traps {kind: trap, attached-to: self}, negated: true}
  - {automatic: true, when: {silenced: {kind: trap}, other: self}, do: {destroy: subject}}
  - {automatic: true, if: {exists: *traps}, do: {destroy: {<<: *traps, count: all}}}
