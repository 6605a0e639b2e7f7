name: Red-Eyes Darkness Dragon
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {tribute: {name: Red-Eyes Black Dragon, hidden: true}}}
  - continuous: {gain: {atk: {count: {from: graveyard, race: Dragon}, times: 300}}}
