name: Ultimate Insect LV1
effects:
  - continuous: {immune: {against: effects, by-card: {kind: spell}}}
  - {use: level-up, into: Ultimate Insect LV3, if: {is: {not: {past: [summoned, flipped]}}}}
