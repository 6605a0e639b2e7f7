name: Winged Kuriboh LV9
effects:
  - {quick: true, from: hand, if: {compare: link-number, min: 3}, do: {special-summon: self}}
  - continuous:
      - {to: {from: spells, kind: spell, face: up, any: [{equipped: false}, {subtype: equip}]}, instead: {of: going-to-graveyard, goes: banished}}
      - fix: {atk: &spells {count: {from: graveyard, side: opponent, kind: spell}, times: 500}, def: *spells}
  - {use: unique}
