name: Gladiator Proving Ground
nicknames: proving ground
effects:
  - do: {to-hand: {from: deck, archetype: Gladiator Beast, level: {max: 4}}}
