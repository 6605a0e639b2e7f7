name: Magicat
effects:
  - whenever: {used-as-material: self, how: synchro, other: {race: Spellcaster}}
    from: graveyard
    optional: true
    target: {from: graveyard, kind: spell}
    do: {to-deck: target, place: top}
