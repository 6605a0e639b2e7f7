name: XX-Saber Emmersblade
nicknames: emmersblade
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, archetype: X-Saber, level: {max: 4}}}
