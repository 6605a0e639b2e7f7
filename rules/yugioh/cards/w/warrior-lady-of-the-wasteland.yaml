name: Warrior Lady of the Wasteland
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, attribute: EARTH, race: Warrior, atk: {max: 1500}}, position: attack}
