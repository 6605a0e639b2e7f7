name: Morphtronic Repair Unit
effects:
  - cost: {send: {from: hand, kind: monster, archetype: Morphtronic}}
    target: {from: graveyard, kind: monster, archetype: Morphtronic}
    do: {special-summon: target, as: revived, and: {equip: self, to: revived}}
  - continuous: {to: host, cannot: change-position}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
