name: Blast with Chain
effects:
  - {counts-as: spell-stats, target: {side: you, kind: monster, face: up}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 500}}
  - when: {destroyed: self, from: field, was: face-up, cause: effect}
    from: [graveyard, banished]
    if: {compare: {count: host}, min: 1}
    target: {from: field}
    do: {destroy: target}
