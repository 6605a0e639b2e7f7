name: Buster Blader
effects:
  - continuous: {gain: {atk: {count: {from: [monsters, graveyard], side: opponent, race: Dragon}, times: 500}}}
