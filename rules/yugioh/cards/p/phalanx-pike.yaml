name: Phalanx Pike
effects:
  - continuous: {to: host, gain: {atk: {count: {from: graveyard, side: both, same: {name: host}}, times: 900}}}
