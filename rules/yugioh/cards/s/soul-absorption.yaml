name: Soul Absorption
effects:
  - {when: {banished: any}, from: spells, do: {gain-life: {count: subject, times: 500}}}
