name: Ultimate Insect LV5
effects:
  - if: {is: {past: {summoned: any, how: special, by-card: {card: {name: Ultimate Insect LV3}}, within: face-up}}}
    continuous: {to: {side: opponent, kind: monster}, gain: {atk: -500}}
  - {use: level-up, into: Ultimate Insect LV7, if: {is: {not: {past: [summoned, flipped]}}}}
