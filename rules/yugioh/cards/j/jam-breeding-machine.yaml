name: Jam Breeding Machine
effects:
  - {when: {standby-phase: you}, from: spells, do: {summon-token: Slime Token, position: attack}}
  - continuous:
      player: you
      cannot: [normal-summon, flip-summon, special-summon]
      to: {from: anywhere, side: both, not: {name: Slime Token}}
