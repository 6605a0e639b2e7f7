name: Volcanic Blaster
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {pick: {from: deck, kind: monster, archetype: Volcanic}, as: found, and: [{shuffle: you}, {to-deck: found, place: top}]}
