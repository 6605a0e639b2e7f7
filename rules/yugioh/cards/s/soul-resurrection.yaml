name: Soul Resurrection
effects:
  - target: {from: graveyard, kind: monster, subtype: normal}
    do: {special-summon: target, position: defense, as: revived, and: {bind: revived}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
