name: Vengeful Servant
effects:
  - {when: {changes-control: host}, from: spells, limit: chain, do: {damage: {atk: host, value: original}, player: {controller: host}}}
