name: Spirit of the Six Samurai
note: If another equip also stands in for its monster, both should be destroyed. Here only one is.
effects:
  - {use: union, to: {archetype: Six Samurai}, cause: null}
  - {from: spells, if: &united {is: {noted: united}}, continuous: {to: host, gain: {atk: 500, def: 500}}}
  - {name: draw, when: {destroys-by-battle: host}, from: spells, if: *united, do: {draw: 1}}
