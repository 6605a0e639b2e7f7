name: Kishido Spirit
effects:
  - continuous: {to: {of: your-battler, same: {atk: their-battler}}, immune: {against: destruction, cause: battle}}
