name: Zoma the Spirit
nicknames: [zoma, skull zoma]
effects:
  - {use: trap-monster, as: {subtype: effect, race: Zombie, attribute: DARK, level: 4, atk: 1800, def: 500}, position: defense}
  - when: {destroyed-by-battle: self}
    from: [graveyard, banished]
    if: {not: {happened: {summoned: self, by-card: {other: true}}}}
    do: {damage: {atk: opposing-battler, value: last}}
