name: Mirage Knight
limits: no-normal-summon
summoned-only: {by: {name: Dark Flare Knight}}
effects:
  - automatic: true
    when: {damage-calculation: self}
    do: {apply: {gain: {atk: {atk: opposing-battler, value: original}}, until: damage-calculation}}
  - {when: end-phase, if: {is: {battled: true}}, do: {banish: self}}
