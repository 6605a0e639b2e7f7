name: Cocoon Party
known-wrong:
  with: Neo-Spacian Marine Dolphin
  says: Neo-Spacian Marine Dolphin counts as one name here, though by the ruling it counts as two.
effects:
  - if: {exists: &spacians {from: graveyard, kind: monster, archetype: Neo-Spacian}}
    do: {special-summon: {from: deck, kind: monster, archetype: Chrysalis, count: {count: *spacians, distinct: name}}}
