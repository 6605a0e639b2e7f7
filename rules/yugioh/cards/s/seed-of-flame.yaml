name: Seed of Flame
effects:
  - when: {sent-to-graveyard: self, how: destroyed, cause: effect, from: field, player: you}
    from: graveyard
    optional: true
    target: {from: graveyard, race: Plant, level: {max: 4}, not: {name: Seed of Flame}}
    do:
      special-summon: target
      and: {summon-token: Seed Token, onto: opponent, position: defense, required: true}
