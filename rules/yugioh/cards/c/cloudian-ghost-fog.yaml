name: Cloudian - Ghost Fog
limits: no-special-summon
effects:
  - continuous:
      - instead: {of: damage, cause: battle}
      - {player: opponent, instead: {of: damage, cause: battle, other: self}}
  - when: {destroyed-by-battle: self}
    from: [graveyard, banished]
    do: {add-counter: fog, count: {level: opposing-battler}, among: {kind: monster, face: up}}
