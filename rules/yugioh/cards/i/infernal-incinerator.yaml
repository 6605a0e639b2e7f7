name: Infernal Incinerator
effects:
  - from: hand
    continuous:
      tributes: {count: 1, each: {atk: {min: 2000}}, or-set: true, only: true, cost: {discard: {except: self, count: all}}}
  - continuous:
      gain:
        atk: {count: {side: opponent, kind: monster}, times: 200, minus: {count: {side: you, kind: monster, except: self}, times: 500}}
