name: Call of the Haunted
nicknames: [coth, call]
effects:
  - target: {from: graveyard, kind: monster}
    do: {special-summon: target, position: attack, as: revived, and: {bind: revived}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
