name: Rod of the Mind's Eye
effects:
  - continuous: {player: opponent, instead: {of: damage, cause: battle, other: {of: host, yours: true}, amount: 1000}}
