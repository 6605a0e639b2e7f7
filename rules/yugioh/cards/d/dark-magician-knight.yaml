name: Dark Magician Knight
limits: no-normal-summon
summoned-only: {by: {name: Knight's Title}}
effects:
  - {when: {summoned: self, how: special}, target: {from: field}, do: {destroy: target}}
