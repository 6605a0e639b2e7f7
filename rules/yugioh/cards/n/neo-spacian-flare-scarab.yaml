name: Neo-Spacian Flare Scarab
effects:
  - continuous: {gain: {atk: {count: {side: opponent, from: spells}, times: 400}}}
