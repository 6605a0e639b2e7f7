name: Susa Soldier
limits: no-special-summon
effects:
  - {use: spirit}
  - continuous: {player: opponent, instead: {of: damage, cause: battle, other: self, amount: {that-much: true, half: true}}}
