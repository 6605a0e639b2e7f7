name: Howling Insect
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, race: Insect, atk: {max: 1500}}}
