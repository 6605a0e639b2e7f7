name: The Transmigration Prophecy
nicknames: [transmigration, prophecy]
effects:
  - {target: {from: graveyard, side: both, count: 2}, do: {to-deck: target}}
