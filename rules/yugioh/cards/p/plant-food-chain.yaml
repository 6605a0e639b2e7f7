name: Plant Food Chain
effects:
  - {counts-as: spell-stats, target: {side: you, race: Plant}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 500}}
  - from: [graveyard, banished]
    whenever: {destroyed: self, cause: effect, was: equipped}
    optional: true
    target: {from: graveyard, race: Plant}
    do: {special-summon: target}
  - {automatic: true, always: true, if: [{exists: host}, {none: {of: host, race: Plant}}], do: {destroy: self}}
