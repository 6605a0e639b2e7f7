name: Metalsilver Armor
effects:
  - {use: equip-spell, to: {}}
  - if: {exists: {of: host, side: you}}
    continuous:
      player: opponent
      cannot-activate: {target-count: 1, targets: {from: [monsters, graveyard, banished], side: both, kind: monster, except: host}}
