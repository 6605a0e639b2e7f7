name: Crop Circles
effects:
  - cost: {send: {side: you, kind: monster, can-go-to: graveyard, count: {min: 1}}}
    do:
      special-summon: {from: deck, archetype: Alien, level: {level: paid, value: printed}}
      required: true
      else: {damage: 2000, player: you}
