name: Six Samurai United
nicknames: ssu
counter: bushido
most-counters: 2
effects:
  - {automatic: true, when: {summoned: {archetype: Six Samurai}, how: [normal, special]}, do: {add-counter: bushido}}
  - {from: spells, if: {is: {counters: bushido}}, cost: {send: self}, do: {draw: {counters: bushido, value: last}}}
