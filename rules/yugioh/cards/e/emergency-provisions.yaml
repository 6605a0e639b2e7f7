name: Emergency Provisions
nicknames: [e provisions, e prov]
effects:
  - cost: {send: {side: you, kind: [spell, trap], except: self, count: {min: 1}}}
    do: {gain-life: {count: paid, times: 1000}}
