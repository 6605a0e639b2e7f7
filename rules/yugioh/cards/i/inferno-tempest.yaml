name: Inferno Tempest
effects:
  - when: damage-calculated
    if: {compare: {battle-damage: you}, min: 3000}
    do: {banish: {from: [deck, graveyard], side: both, kind: monster, count: all}}
