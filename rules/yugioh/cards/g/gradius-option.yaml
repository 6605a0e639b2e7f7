name: Gradius' Option
limits: [no-normal-summon, own-way-first]
needs-history: which Gradius it follows
effects:
  - {procedure: own, cost: {pick: {side: you, kind: monster, name: Gradius, face: up}}}
  - {automatic: true, always: true, when: {summoned: self, how: own}, do: {apply: {to: materials, note: followed}}}
  - continuous: {last: {atk: {atk: &leader {kind: monster, noted-here: followed}}, def: {def: *leader}}}
  - {automatic: true, if: [{is: {past: {summoned: any, within: stay}}}, {none: *leader}], do: {destroy: self}}
