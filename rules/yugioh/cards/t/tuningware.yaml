name: Tuningware
effects:
  - continuous: {as-material: {for: synchro, level: 2}}
  - {when: {used-as-material: self, how: synchro}, from: graveyard, do: {draw: 1}}
