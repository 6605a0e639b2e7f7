name: Mage Power
effects:
  - continuous: {to: host, gain: {atk: &per-card {count: {side: you, kind: [spell, trap]}, times: 500}, def: *per-card}}
