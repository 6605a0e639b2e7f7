name: Black Whirlwind
nicknames: whirlwind
effects:
  - when: {summoned: {archetype: Blackwing, yours: true}, how: normal}
    from: field
    optional: true
    do:
      - to-hand: {from: deck, archetype: Blackwing, atk: {max: {atk: subject, plus: -1}}}
        if: {exists: {of: subject, face: up}}
        required: true
