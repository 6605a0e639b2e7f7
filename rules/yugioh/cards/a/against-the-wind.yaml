name: Against the Wind
effects:
  - target: {from: graveyard, kind: monster, archetype: Blackwing, atk: {min: 1}}
    do:
      damage: {atk: {of: target, from: graveyard}}
      player: you
      and: {to-hand: target, if: {happened: {takes-damage: you, by-card: {card: {name: Against the Wind}}, within: phase}}}
