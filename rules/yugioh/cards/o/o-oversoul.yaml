name: O - Oversoul
nicknames: oversoul
effects:
  - {target: {from: graveyard, archetype: Elemental HERO, subtype: normal}, do: {special-summon: target}}
