name: Combination Attack
effects:
  - during: battle
    target:
      kind: monster
      attacked: true
      battled: true
      equipped-with: {subtype: union}
      where: {compare: {free-slots: monsters, player: {controller: candidate}}, min: 1}
    do:
      - {pick: target, as: fighter}
      - pick: {from: spells, subtype: union, face: up, hidden: true, attached-to: fighter}
        as: union
        required: false
        and:
          special-summon: union
          onto: {controller: union}
          and: {apply: {to: fighter, attacks: {how-often: {attack-declared: fighter, within: [turn, stay]}, plus: 1}, until: turn}}
