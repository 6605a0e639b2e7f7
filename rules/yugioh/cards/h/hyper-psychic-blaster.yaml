name: Hyper Psychic Blaster
synchro: {others: {race: Psychic}}
effects:
  - continuous: {piercing: true}
  - when: {battle-ends: self}
    from: [field, graveyard, banished]
    if: [{battling-as: attacker}, {attack: [defense, set]}, {compare: &surplus {atk: self, minus: {def: attack-target}}, min: 1}]
    do: {gain-life: *surplus}
