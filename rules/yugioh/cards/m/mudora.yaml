name: Mudora
effects:
  - continuous: {gain: {atk: {count: {from: graveyard, race: Fairy}, times: 200}}}
