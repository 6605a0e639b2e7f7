name: Sunny Pixie
effects:
  - {when: {used-as-material: self, how: synchro, other: {attribute: LIGHT}}, from: graveyard, do: {gain-life: 1000}}
