name: Super Solar Nutrient
nicknames: [nutrient, ssn, solar nutrient]
effects:
  - cost: {tribute: {race: Plant, level: {max: 2}}}
    do:
      special-summon: {from: [hand, deck], race: Plant, level: {max: {level: paid, plus: 3}}}
      as: grown
      and: {bind: grown}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {leaves-field: host}, do: {destroy: self}}
