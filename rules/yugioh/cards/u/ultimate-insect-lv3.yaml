name: Ultimate Insect LV3
effects:
  - if: {is: {past: {summoned: any, how: special, by-card: {card: {name: Ultimate Insect LV1}}, within: face-up}}}
    continuous: {to: {side: opponent, kind: monster}, gain: {atk: -300}}
  - {use: level-up, into: Ultimate Insect LV5, if: {is: {not: {past: [summoned, flipped]}}}}
