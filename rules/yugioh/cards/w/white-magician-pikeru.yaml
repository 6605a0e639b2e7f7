name: White Magician Pikeru
effects:
  - {when: {standby-phase: you}, do: {gain-life: {count: {side: you, kind: monster}, times: 400}}}
