name: Ultimate Insect LV7
effects:
  - if: {is: {past: {summoned: any, how: special, by-card: {card: {name: Ultimate Insect LV5}}, within: face-up}}}
    continuous: {to: {side: opponent, kind: monster}, gain: {atk: -700, def: -700}}
