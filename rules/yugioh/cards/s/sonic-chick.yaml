name: Sonic Chick
effects:
  - continuous: {immune: {against: destruction, cause: battle, other: {atk: {min: 1900}}}}
