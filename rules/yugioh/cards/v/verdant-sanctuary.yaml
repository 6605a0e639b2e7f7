name: Verdant Sanctuary
effects:
  - when: {destroyed: {race: Insect}, from: monsters, was: face-up, to: graveyard, cause: [battle, effect]}
    from: spells
    do:
      who: {controller: subject}
      to-hand: {from: deck, race: Insect, same: {level: subject}}
      optional: true
