name: Premature Burial
nicknames: premature
effects:
  - cost: {pay-life: 800}
    target: {from: graveyard, kind: monster}
    do: {special-summon: target, position: attack, as: revived, and: {equip: self, to: revived}}
  - {automatic: true, from: field, when: {destroyed: self}, do: {destroy: host}}
