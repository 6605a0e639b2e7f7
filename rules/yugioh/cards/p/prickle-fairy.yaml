name: Prickle Fairy
effects:
  - continuous: {player: opponent, cannot: be-attacked, to: {race: Insect}}
  - when: {battle-ends: self}
    from: [field, graveyard, banished]
    if: {exists: {of: opposing-battler, position: attack}}
    do: {change-position: {of: opposing-battler, position: attack}, to: defense}
