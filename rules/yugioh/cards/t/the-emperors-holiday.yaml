name: The Emperor's Holiday
effects:
  - continuous:
      - {to: {from: spells, any: &equips [{equipped: true}, {subtype: equip}]}, negated: true}
      - silence: {from: field, card: {any: *equips}}
