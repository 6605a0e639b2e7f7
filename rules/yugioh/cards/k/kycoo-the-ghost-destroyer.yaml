name: Kycoo the Ghost Destroyer
nicknames: kycoo
effects:
  - when: {deals-battle-damage: self}
    optional: true
    target: {from: graveyard, side: opponent, kind: monster, count: {max: 2}}
    do: {banish: target}
  - continuous: {player: opponent, cannot: banish, to: {from: graveyard, side: both}}
