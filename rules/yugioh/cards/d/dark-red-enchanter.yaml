name: Dark Red Enchanter
counter: spell
effects:
  - {name: counters, when: {summoned: self, how: normal}, do: {add-counter: spell, count: 2}}
  - use: spell-counters
  - continuous: {gain: {atk: {counters: spell, times: 300}}}
  - {name: discard, limit: turn, cost: {remove-counter: spell, count: 2}, do: {discard: {side: opponent, random: true}}}
