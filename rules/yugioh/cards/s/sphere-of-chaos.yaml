name: Sphere of Chaos
effects:
  - continuous: {also: {attribute: LIGHT}, instead: {of: destruction, cause: battle, per-turn: 1}}
  - {when: {summoned: self, how: tribute}, optional: true, do: {to-hand: {from: deck, level: 3}}}
