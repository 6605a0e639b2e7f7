name: Limit Reverse
effects:
  - target: {from: graveyard, atk: {max: 1000}}
    do: {special-summon: target, position: attack, as: revived, and: {bind: revived}}
  - {automatic: true, from: field, when: {changes-position: host, to: defense}, do: {destroy: [host, self]}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
