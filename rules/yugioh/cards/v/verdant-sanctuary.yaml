name: Verdant Sanctuary
note: In 2010 it makes a link for each of several Insects that are destroyed at once. Here one link searches for all.
effects:
  - when: {destroyed: {race: Insect}, from: monsters, was: face-up, to: graveyard, cause: [battle, effect]}
    from: spells
    do:
      who: {controller: subject}
      to-hand: {from: deck, race: Insect, same: {level: subject}}
      optional: true
errata:
  - until: 2010-08-31
    erratum: It ignores an Insect that was set when it was attacked, and searches for each of several.
    revise:
      1:
        if: {not: [{attack: set}, {exists: {of: subject, past: {destroyed: any, cause: battle, was: defense}}}]}
        do:
          for-each: subject
          do: {who: {controller: it}, to-hand: {from: deck, race: Insect, same: {level: it}}, optional: true}
