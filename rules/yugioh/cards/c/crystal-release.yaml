name: Crystal Release
effects:
  - {use: equip-spell, to: {archetype: Crystal Beast}}
  - continuous: {to: host, gain: {atk: 800}}
  - when: {sent-to-graveyard: self, from: field}
    from: graveyard
    optional: true
    do: {place-card: {from: deck, kind: monster, archetype: Crystal Beast}, being: {kind: spell, subtype: continuous}}
