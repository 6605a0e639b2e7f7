name: Temple of the Sun
effects:
  - continuous: {to: {side: you, kind: monster, past: {summoned: any, how: special, from: graveyard, within: stay}}, gain: {atk: 300}}
