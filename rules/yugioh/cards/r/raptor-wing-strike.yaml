name: Raptor Wing Strike
effects:
  - cost: {to-deck: {side: you, kind: monster, archetype: Blackwing, face: up}}
    if: {exists: &wings {from: deck, kind: monster, archetype: Blackwing}}
    do: {to-hand: *wings}
errata:
  - from: unknown
    erratum: The monster that it pays must go to the main deck.
    revise: {1: {cost: {to-deck: {side: you, kind: monster, archetype: Blackwing, face: up, not: {subtype: synchro}}}}}
