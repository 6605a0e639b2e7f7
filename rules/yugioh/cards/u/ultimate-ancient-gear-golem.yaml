name: Ultimate Ancient Gear Golem
limits: no-special-summon
fusion: [{name: Ancient Gear Golem}, {kind: monster, archetype: Ancient Gear, count: 2}]
effects:
  - continuous: {piercing: true}
  - {if: {battling-as: attacker}, continuous: {player: opponent, cannot: activate-card}}
  - whenever: {destroyed: self}
    from: [graveyard, banished]
    optional: true
    target: {from: graveyard, name: Ancient Gear Golem}
    do: {special-summon: target, ignoring: conditions}
