name: Gladiator Beast Retiari
nicknames: retiari
effects:
  - {use: tagged-in, optional: true, target: {from: graveyard, side: opponent}, do: {banish: target}}
  - {use: tag-out}
