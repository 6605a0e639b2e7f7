name: Birthright
effects:
  - target: {from: graveyard, kind: monster, subtype: normal}
    do: {special-summon: target, position: attack, as: revived, and: {bind: revived}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {leaves-field: host}, do: {destroy: self}}
