name: Armored Axon Kicker
effects:
  - {from: hand, if: {exists: {side: you, race: Psychic}}, continuous: {tributes: {count: 0}}}
  - when: {destroys-by-battle: self}
    do:
      damage: &half {atk: victim, value: printed, half: true}
      player: you
      if: {compare: *half, min: 1}
      then:
        special-summon: {from: graveyard, kind: monster, atk: {max: *half}}
        if: {happened: {takes-damage: you, by-card: {card: {same: {name: self}}}, within: battle}}
        optional: true
