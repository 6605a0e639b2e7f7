name: Spirit of the Six Samurai
known-wrong: Only one card is destroyed here if another equip also stands in for its monster, though by its ruling both are.
effects:
  - {use: union, to: {archetype: Six Samurai}, cause: null}
  - {from: spells, if: &united {is: {noted: united}}, continuous: {to: host, gain: {atk: 500, def: 500}}}
  - {name: draw, when: {destroys-by-battle: host}, from: spells, if: *united, do: {draw: 1}}
