name: Fulfillment of the Contract
effects:
  - cost: {pay-life: 800}
    target: {from: graveyard, kind: monster, subtype: ritual}
    do: {special-summon: target, as: revived, and: {equip: self, to: revived}}
  - {automatic: true, from: field, when: {destroyed: self}, do: {banish: host}}
