name: Spirit Caller
effects:
  - whenever: {flipped: self}
    optional: true
    target: {from: graveyard, subtype: normal, level: {max: 3}}
    do: {special-summon: target}
