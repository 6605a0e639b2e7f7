name: Crystal Beast Amethyst Cat
being: {kind: spell, subtype: continuous}
effects:
  - continuous: {direct-attack: true}
  - if: [{battling-as: attacker}, {attack: direct}, {exists: {side: opponent, kind: monster}}]
    continuous: {player: opponent, instead: {of: damage, cause: battle, amount: {that-much: true, half: true}}}
  - use: crystal-beast
