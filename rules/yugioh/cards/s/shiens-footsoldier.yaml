name: Shien's Footsoldier
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, archetype: Six Samurai, level: {max: 3}}}
