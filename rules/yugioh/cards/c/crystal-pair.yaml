name: Crystal Pair
effects:
  - when: {destroyed-by-battle: {archetype: Crystal Beast}, player: you, to: graveyard}
    do:
      place-card: {from: deck, kind: monster, archetype: Crystal Beast}
      being: {kind: spell, subtype: continuous}
      and: {apply: {player: you, instead: {of: damage, cause: battle}, until: turn}}
