name: Submarineroid
effects:
  - continuous: {direct-attack: true}
  - if: [{attack: direct}, {exists: {side: opponent, kind: monster}}]
    continuous: {player: opponent, instead: {of: damage, cause: battle, other: self, amount: {atk: self, value: original}}}
  - {when: {battle-ends: self}, optional: true, do: {change-position: {of: self, position: attack}, to: defense}}
