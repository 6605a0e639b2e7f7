name: The Immortal Bushi
effects:
  - continuous: [{cannot: tribute-otherwise}, {as-material: {for: tribute, of: {not: {race: Warrior}}, never: true}}]
  - when: {standby-phase: you}
    from: graveyard
    optional: true
    if: [&alone {none: {side: you, kind: monster}}, {none: {from: graveyard, kind: monster, not: {race: Warrior}}}]
    do: {special-summon: self, if: *alone, required: true}
