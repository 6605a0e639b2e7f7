name: Swift Birdman Joe
effects:
  - when: {summoned: self, how: tribute}
    if: {exists: {of: materials, past: {tributed: any, attribute: WIND}}}
    do: {to-hand: {from: spells, count: all}}
