name: Rod of Silence - Kay'est
effects:
  - continuous: [{to: host, gain: {def: 500}}, {silence: {kind: spell, other: true, targets: host}}]
  - {automatic: true, when: {silenced: any, other: self}, do: {destroy: subject}}
  - continuous: {to: &others {from: spells, subtype: equip, attached-to: host, except: self}, negated: true}
  - {automatic: true, if: {exists: *others}, do: {destroy: {<<: *others, count: all}}}
