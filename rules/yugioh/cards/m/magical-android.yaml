name: Magical Android
nicknames: android
synchro: true
effects:
  - {when: {end-phase: you}, do: {gain-life: {count: {side: you, race: Psychic}, times: 600}}}
