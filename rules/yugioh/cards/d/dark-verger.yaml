name: Dark Verger
effects:
  - when: {summoned: {race: Plant, subtype: tuner, yours: true}, how: normal}
    from: graveyard
    optional: true
    do: {special-summon: self, position: attack}
