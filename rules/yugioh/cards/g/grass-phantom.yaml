name: Grass Phantom
effects:
  - continuous: {gain: {atk: {count: {from: graveyard, name: Grass Phantom}, times: 500}}}
