name: Pandaborg
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    cost: {pay-life: 800}
    do: {special-summon: {from: deck, race: Psychic, level: 4}}
