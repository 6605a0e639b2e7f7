name: Sonic Shooter
effects:
  - if: {none: {side: opponent, from: spells, not: {subtype: field, hidden: true}}}
    continuous: {direct-attack: true}
  - if: [{battling-as: attacker}, {attack: direct}, {exists: {side: opponent, kind: monster}}]
    continuous: {player: opponent, instead: {of: damage, cause: battle, amount: {atk: self, value: original}}}
