name: Morphtronic Rusty Engine
effects:
  - {use: equip-spell, to: {archetype: Morphtronic}}
  - automatic: true
    always: true
    when: {destroyed: host}
    do: {apply: {note: {wrecked: 1, blast: {atk: subject, value: original}}, anywhere: true, until: turn}}
  - when: {destroyed: self, cause: rule}
    from: [graveyard, banished]
    if: {is: {noted: wrecked}}
    do: {damage: {noted: blast}, player: both}
