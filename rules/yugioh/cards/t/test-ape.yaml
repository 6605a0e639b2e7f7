name: Test Ape
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {special-summon: {from: deck, archetype: Gladiator Beast, level: {max: 4}}}
