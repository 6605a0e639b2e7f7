name: Nimble Musasabi
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do:
      - damage: 500
      - {special-summon: {from: deck, name: Nimble Musasabi, count: {max: 2}}, onto: opponent, position: attack, optional: true}
  - continuous: {cannot: tribute-summon}
