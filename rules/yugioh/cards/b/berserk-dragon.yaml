name: Berserk Dragon
limits: no-normal-summon
summoned-only: {by: {name: A Deal with Dark Ruler}}
effects:
  - continuous: {attacks: each}
  - {when: {end-phase: you}, do: {apply: {gain: {atk: -500}}}}
