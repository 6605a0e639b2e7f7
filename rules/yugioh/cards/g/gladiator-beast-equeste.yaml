name: Gladiator Beast Equeste
nicknames: equeste
effects:
  - {use: tagged-in, target: {from: graveyard, archetype: Gladiator Beast}, do: {to-hand: target}}
  - {use: tag-out}
