name: Nova Summoner
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do:
      special-summon:
        from: deck
        any:
          - {attribute: LIGHT, race: Fairy, atk: {max: 1500}}
          - {name: Airknight Parshath, where: {exists: {from: field, name: The Sanctuary in the Sky}}}
