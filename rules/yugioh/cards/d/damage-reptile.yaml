name: Damage = Reptile
effects:
  - from: field
    when: {takes-battle-damage: you}
    if: {exists: {of: battlers, race: Reptile}}
    optional: true
    limit: turn
    do: {special-summon: {from: deck, race: Reptile, atk: {max: {battle-damage: you}}}}
