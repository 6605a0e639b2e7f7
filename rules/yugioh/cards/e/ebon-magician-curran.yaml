name: Ebon Magician Curran
effects:
  - {when: {standby-phase: you}, do: {damage: {count: {side: opponent, kind: monster}, times: 300}}}
