name: Zombie Mammoth
effects:
  - {automatic: true, if: {none: {from: graveyard, race: Zombie}}, do: {destroy: self}}
  - when: {destroyed: self, was: face-up, from: field}
    from: [graveyard, banished]
    do: {damage: {atk: self, value: printed}, player: {controller: subject}}
