name: The Beginning of the End
effects:
  - if: {compare: {count: {from: graveyard, attribute: DARK}}, min: 7}
    cost: {banish: {from: graveyard, attribute: DARK, count: 5}}
    do: {draw: 3}
