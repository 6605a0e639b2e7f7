name: Elemental HERO Woodsman
nicknames: woodsman
effects:
  - {when: {standby-phase: you}, optional: true, do: {to-hand: {from: [deck, graveyard], name: Polymerization}}}
