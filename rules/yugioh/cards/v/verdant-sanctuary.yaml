name: Verdant Sanctuary
known-wrong: One link searches for several Insects that are destroyed at once here, though by its 2010 ruling each has a link.
effects:
  - when: {destroyed: {race: Insect}, from: monsters, was: face-up, to: graveyard, cause: [battle, effect]}
    from: spells
    if: {not: [{attack: set}, {exists: {of: subject, past: {destroyed: any, cause: battle, was: defense}}}]}
    do: {for-each: subject, do: {who: {controller: it}, to-hand: {from: deck, race: Insect, same: {level: it}}, optional: true}}
errata:
  - from: unknown
    erratum: 'It also counts an Insect that was set when it was attacked, and searches once for several.'
    known-wrong: null
    revise:
      1:
        if: null
        do: {who: {controller: subject}, to-hand: {from: deck, race: Insect, same: {level: subject}}, optional: true}
  - from: unknown
    erratum: The Insect's controller activates it by choice, and can miss the timing.
    revise:
      1:
        when: {destroyed: {race: Insect}, from: monsters, was: face-up, to: graveyard, cause: [battle, effect], player: you}
        either-player: true
        optional: true
        do: {to-hand: {from: deck, race: Insect, same: {level: subject}}}
