name: Chthonian Soldier
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    if: [{battling-as: attack-target}, {turn: opponent}]
    do: {damage: {battle-damage: you}}
