name: Restructer Revolution
effects:
  - if: {exists: &hand {from: hand, side: opponent}}
    do: {damage: {count: *hand, times: 200}}
