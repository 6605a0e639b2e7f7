name: Precious Cards from Beyond
effects:
  - {when: {used-as-material: any, how: tribute, other: {yours: true}}, from: spells, if: {compare: {count: subject}, min: 2}, do: {draw: 2}}
