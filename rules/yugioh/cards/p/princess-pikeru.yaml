name: Princess Pikeru
limits: no-normal-summon
summoned-only: {by: {name: Trial of the Princesses}}
effects:
  - {when: {standby-phase: you}, do: {gain-life: {count: {side: you, kind: monster}, times: 800}}}
