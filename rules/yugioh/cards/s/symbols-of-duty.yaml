name: Symbols of Duty
effects:
  - cost: {send: {side: you, kind: monster, subtype: normal, hidden: true}}
    target: {from: graveyard, side: both, kind: monster}
    do: {special-summon: target, as: revived, and: {equip: self, to: revived}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
