name: Psychic Emperor
effects:
  - {when: {summoned: self, how: [normal, special]}, do: {gain-life: {count: {from: graveyard, race: Psychic}, times: 500}}}
