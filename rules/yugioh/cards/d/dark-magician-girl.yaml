name: Dark Magician Girl
effects:
  - continuous: {gain: {atk: {count: {from: graveyard, side: both, name: [Dark Magician, Magician of Black Chaos]}, times: 300}}}
