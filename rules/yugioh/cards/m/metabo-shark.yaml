name: Metabo-Shark
effects:
  - {when: {summoned: self, how: normal}, optional: true, target: {from: graveyard, race: Fish, count: 2}, do: {to-deck: target}}
