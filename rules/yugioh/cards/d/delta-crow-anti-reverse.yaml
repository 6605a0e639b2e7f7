name: Delta Crow - Anti Reverse
nicknames: delta crow
effects:
  - if: {exists: &wings {side: you, kind: monster, archetype: Blackwing}}
    do: {destroy: {side: opponent, kind: [spell, trap], face: down, count: all}}
  - {from: hand, if: {compare: {count: *wings}, equals: 3}, continuous: {usable-from-hand: true}}
