name: Blasting the Ruins
effects:
  - if: {compare: {count: {from: graveyard}}, min: 30}
    do: {damage: 3000}
