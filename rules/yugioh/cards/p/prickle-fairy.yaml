name: Prickle Fairy
effects:
  - continuous: {player: opponent, cannot: be-attacked, to: {race: Insect}}
  - when: {battle-ends: self}
    from: [field, graveyard, banished]
    if: {exists: {of: opposing-battler, from: monsters}}
    do: {change-position: {of: opposing-battler, position: attack}, to: defense}
errata:
  - from: unknown
    erratum: It activates only for a monster that is in attack position.
    revise: {2: {if: {exists: {of: opposing-battler, position: attack}}}}
