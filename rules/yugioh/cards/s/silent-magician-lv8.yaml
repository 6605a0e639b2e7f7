name: Silent Magician LV8
limits: no-normal-summon
summoned-only: {by: {name: Silent Magician LV4}}
effects:
  - continuous: {immune: {against: effects, by-card: {kind: spell, by: opponent}}}
