name: Machina Armored Unit
effects:
  - when: {destroyed: {race: Machine, owned-by: you}, race: Machine, cause: battle, to: graveyard}
    from: spells
    limit: turn
    optional: true
    do:
      special-summon:
        from: deck
        race: Machine
        where: {exists: {of: subject, from: graveyard, same: {attribute: candidate}, atk: {min: {atk: candidate, plus: 1}}}}
        atk: {min: 0}
