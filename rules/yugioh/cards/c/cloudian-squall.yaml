name: Cloudian Squall
effects:
  - {when: {standby-phase: you}, from: spells, do: {add-counter: fog, on: {kind: monster, face: up, count: all}}}
