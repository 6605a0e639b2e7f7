name: Stray Asmodian
effects:
  - {when: {destroyed-by-battle: self, to: graveyard}, from: graveyard, do: {gain-life: 800, player: both}}
