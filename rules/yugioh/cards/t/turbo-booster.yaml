name: Turbo Booster
effects:
  - {procedure: own, if: {not: {not-done: normal-summon}}}
  - {cost: {tribute: self}, target: {side: opponent, kind: monster, battled: true}, do: {destroy: target}}
