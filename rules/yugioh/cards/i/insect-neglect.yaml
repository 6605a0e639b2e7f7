name: Insect Neglect
effects:
  - {when: {attack-declared: opponent}, from: spells, optional: true, cost: {banish: {from: graveyard, race: Insect}}, do: negate-attack}
