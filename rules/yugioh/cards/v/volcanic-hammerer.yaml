name: Volcanic Hammerer
effects:
  - limit: turn
    if: {exists: &fuel {from: graveyard, kind: monster, archetype: Volcanic}}
    cost: {forgo: attack, with: self}
    do: {damage: {count: *fuel, times: 200}}
