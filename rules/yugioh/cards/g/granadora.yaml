name: Granadora
effects:
  - {name: gain, when: {summoned: self}, do: {gain-life: 1000}}
  - {name: damage, when: {sent-to-graveyard: self, how: destroyed}, from: graveyard, do: {damage: 2000, player: you}}
