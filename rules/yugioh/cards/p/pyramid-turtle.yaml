name: Pyramid Turtle
nicknames: [pyramid, turtle]
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, race: Zombie, def: {max: 2000}}}
