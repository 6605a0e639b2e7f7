name: Neo-Spacian Flare Scarab
effects:
  - continuous: {gain: {atk: {count: {side: opponent, kind: [spell, trap]}, times: 400}}}
