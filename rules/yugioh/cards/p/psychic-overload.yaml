name: Psychic Overload
effects:
  - target: {from: graveyard, race: Psychic, count: 3}
    do:
      to-deck: target
      if: {compare: {count: {of: target, from: graveyard}}, min: 3}
      required: true
      then: {draw: 2, required: true}
