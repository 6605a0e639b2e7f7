name: Gearfried the Swordmaster
limits: no-normal-summon
summoned-only: {by: {name: Release Restraint}}
effects:
  - {when: {equipped: any, other: self}, target: {side: opponent, kind: monster}, do: {destroy: target}}
