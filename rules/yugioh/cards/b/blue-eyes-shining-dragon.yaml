name: Blue-Eyes Shining Dragon
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {tribute: {name: Blue-Eyes Ultimate Dragon}}}
  - continuous: {gain: {atk: {count: {from: graveyard, race: Dragon}, times: 300}}}
  - {answers: {targets: self}, do: negate-effect}
