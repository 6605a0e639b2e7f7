name: Gilford the Legend
limits: no-special-summon
effects:
  - when: {summoned: self, how: normal}
    optional: true
    if:
      - room: spells
      - exists: {side: you, race: Warrior, where: {exists: {from: graveyard, subtype: equip, could-equip: candidate}}}
    do:
      - {pick: {side: you, race: Warrior, count: all}, as: warriors}
      - pick:
          from: graveyard
          subtype: equip
          could-equip: warriors
          count: {count: {from: graveyard, subtype: equip, could-equip: warriors}, at-most: {free-slots: spells}}
        required: false
        as: arms
      - for-each: arms
        required: false
        do: {pick: {of: warriors, count: 1, where: {exists: {of: it, could-equip: candidate}}}, as: wearer, and: {equip: it, to: wearer}}
