name: Supernatural Regeneration
effects:
  - during: end
    if: {happened: &lost {sent-to-graveyard: {race: Psychic}}}
    do: {gain-life: {how-often: *lost, times: 1000}}
