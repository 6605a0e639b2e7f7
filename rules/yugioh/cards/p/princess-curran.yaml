name: Princess Curran
limits: [no-normal-summon]
summoned-only: {by: {name: Trial of the Princesses}}
effects:
  - {when: {standby-phase: you}, do: {damage: {count: {side: opponent, kind: monster}, times: 600}}}
