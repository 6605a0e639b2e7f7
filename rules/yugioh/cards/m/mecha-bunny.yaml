name: Mecha Bunny
effects:
  - when: {flipped: self}
    from: [monsters, graveyard, banished]
    target: {from: field}
    do: {damage: 500, player: {controller: target}, if: {exists: target}}
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, name: Mecha Bunny}, position: set}
