name: Cloudian - Acid Cloud
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
  - {automatic: true, if: {is: {position: defense}}, do: {destroy: self}}
  - {name: counters, when: {summoned: self, how: normal}, do: {add-counter: fog, count: {count: {kind: monster, archetype: Cloudian}}}}
  - {name: destroy, cost: {remove-counter: fog, count: 2}, target: {kind: [spell, trap]}, do: {destroy: target}}
