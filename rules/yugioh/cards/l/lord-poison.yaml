name: Lord Poison
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    target: {from: graveyard, race: Plant, not: {name: Lord Poison}}
    do: {special-summon: target}
