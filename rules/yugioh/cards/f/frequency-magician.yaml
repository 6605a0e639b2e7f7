name: Frequency Magician
counter: spell
most-counters: 1
effects:
  - {name: counter, when: {summoned: self, how: normal}, do: {add-counter: spell}}
  - {name: boost, cost: {remove-counter: spell}, target: {side: you, kind: monster, face: up}, do: {apply: {to: target, gain: {atk: 500}, until: turn}}}
