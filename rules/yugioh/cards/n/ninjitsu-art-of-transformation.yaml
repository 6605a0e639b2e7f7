name: Ninjitsu Art of Transformation
effects:
  - cost: {tribute: {archetype: Ninja, face: up}}
    do:
      special-summon: {from: [hand, deck], race: [Beast, Winged Beast, Insect], level: {max: {level: paid, value: last, plus: 3}}}
      as: beast
      and: {bind: beast}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
