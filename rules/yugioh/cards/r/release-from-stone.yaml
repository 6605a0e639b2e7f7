name: Release from Stone
effects:
  - target: {from: banished, race: Rock}
    do: {special-summon: target, as: revived, and: {bind: revived}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
