name: Magical Marionette
counter: spell
effects:
  - use: spell-counters
  - continuous: {gain: {atk: {counters: spell, times: 200}}}
  - {cost: {remove-counter: spell, count: 2}, target: {kind: monster}, do: {destroy: target}}
