name: Gold Sarcophagus
nicknames: [gold sarc, sarc]
effects:
  - do:
      banish: {from: deck}
      as: sealed
      and: {later: {when: {standby-phase: you}, count: 2, do: {to-hand: sealed}}, if: {happened: {activated: self, how: activation}}}
