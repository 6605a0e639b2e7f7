name: Poison Chain
effects:
  - when: {end-phase: you}
    from: spells
    optional: true
    if:
      - not-done: attack
      - compare: &links {count: {side: you, kind: monster, archetype: Iron Chain}}
        min: 1
        max: {count: {from: deck, side: opponent}}
    do: {mill: *links, player: opponent}
