name: Wodan the Resident of the Forest
effects:
  - continuous: {gain: {atk: {count: {race: Plant}, times: 100}}}
