name: Darksea Rescue
effects:
  - {when: {used-as-material: self, how: synchro}, from: graveyard, do: {draw: 1}}
