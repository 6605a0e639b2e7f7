name: Autonomous Action Unit
nicknames: aau
effects:
  - cost: {pay-life: 1500}
    target: {from: graveyard, side: opponent, kind: monster}
    do: {special-summon: target, position: attack, as: revived, and: {equip: self, to: revived}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
