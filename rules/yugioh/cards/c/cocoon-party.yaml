name: Cocoon Party
note: Neo-Spacian Marine Dolphin is wrongly counted as one name, not two.
effects:
  - if: {exists: &spacians {from: graveyard, kind: monster, archetype: Neo-Spacian}}
    do: {special-summon: {from: deck, kind: monster, archetype: Chrysalis, count: {count: *spacians, distinct: name}}}
