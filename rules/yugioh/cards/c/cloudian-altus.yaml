name: Cloudian - Altus
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
  - {automatic: true, if: {is: {position: defense}}, do: {destroy: self}}
  - {name: counters, when: {summoned: self, how: normal}, do: {add-counter: fog, count: {count: {kind: monster, archetype: Cloudian}}}}
  - {name: discard, cost: {remove-counter: fog, count: 3, among: {from: field}}, do: {discard: {side: opponent, random: true}}}
