name: Miraculous Descent
effects:
  - target: {from: banished, race: Fairy}
    do: {special-summon: target, as: revived, and: {bind: revived}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
