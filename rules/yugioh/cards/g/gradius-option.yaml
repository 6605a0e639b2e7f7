name: Gradius' Option
limits: [no-normal-summon, own-way-first]
needs-history: which Gradius it follows
known-wrong: It is destroyed here when it comes back from being banished for a time, though by its ruling it picks a new Gradius.
effects:
  - {procedure: own, cost: {pick: {side: you, kind: monster, name: Gradius, face: up}}}
  - {automatic: true, always: true, when: {summoned: self, how: own}, do: {apply: {to: materials, note: followed}}}
  - continuous: {last: {atk: {atk: &leader {kind: monster, noted-here: followed}}, def: {def: *leader}}}
  - {automatic: true, if: [{is: {past: {summoned: any, within: stay}}}, {none: *leader}], do: {destroy: self}}
