name: Psychic Rejuvenation
effects:
  - if: {exists: &psychics {side: you, race: Psychic}}
    do: {gain-life: {count: *psychics, times: 1000}}
