name: D.D.R. - Different Dimension Reincarnation
nicknames: [ddr, d.d.r.]
effects:
  - cost: {discard: {count: 1}}
    target: {from: banished, kind: monster}
    do: {special-summon: target, position: attack, as: revived, and: {equip: self, to: revived}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
