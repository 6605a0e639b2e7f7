name: Nitro Synchron
effects:
  - {when: {used-as-material: self, how: synchro, other: {archetype: Nitro}}, from: graveyard, do: {draw: 1}}
