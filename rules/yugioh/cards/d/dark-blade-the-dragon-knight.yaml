name: Dark Blade the Dragon Knight
fusion: [{name: Dark Blade}, {name: Pitch-Dark Dragon}]
effects:
  - when: {deals-battle-damage: self}
    optional: true
    target: {from: graveyard, side: opponent, kind: monster, count: {max: 3}}
    do: {banish: target}
