name: Escape from the Dark Dimension
effects:
  - target: {from: banished, kind: monster, attribute: DARK}
    do: {special-summon: target, as: revived, and: {bind: revived}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host, to: banished}}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
