name: Emergency Provisions
effects:
  - cost: {send: {side: you, kind: [spell, trap], except: self, count: {min: 1}}}
    do: {gain-life: {count: paid, times: 1000}}
