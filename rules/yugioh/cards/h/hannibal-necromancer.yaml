name: Hannibal Necromancer
counter: spell
most-counters: 1
effects:
  - {name: counter, when: {summoned: self, how: normal}, do: {add-counter: spell}}
  - {name: destroy, cost: {remove-counter: spell}, target: {kind: trap, face: up}, do: {destroy: target}}
