name: Montage Dragon
limits: [no-normal-summon, no-special-summon]
needs-history: the levels of the monsters sent for its summon
effects:
  - procedure: own
    cost: {send: {from: hand, kind: monster, except: self, count: 3}}
    with: {base: {atk: {level: paid, value: printed, times: 300}}, lost-if-negated: true}
