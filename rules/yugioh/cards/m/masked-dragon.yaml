name: Masked Dragon
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, race: Dragon, atk: {max: 1500}}}
