name: Obnoxious Celtic Guard
effects:
  - continuous: {immune: {against: destruction, cause: battle, other: {atk: {min: 1900}}}}
