name: Breaker the Magical Warrior
nicknames: breaker
counter: spell
most-counters: 1
effects:
  - {name: counter, when: {summoned: self, how: normal}, do: {add-counter: spell}}
  - continuous: {gain: {atk: {counters: spell, times: 300}}}
  - {name: destroy, cost: {remove-counter: spell}, target: {kind: [spell, trap]}, do: {destroy: target}}
