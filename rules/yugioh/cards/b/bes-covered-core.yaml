name: B.E.S. Covered Core
counter: B.E.S.
effects:
  - {name: counters, when: {summoned: self, how: normal}, do: {add-counter: B.E.S., count: 2}}
  - continuous: {immune: {against: destruction, cause: battle}}
  - {name: toss, when: {battle-ends: self}, if: {is: {counters: B.E.S.}}, do: {toss: true, else: {remove-counter: B.E.S.}}}
  - {name: destroy, when: {battle-ends: self}, if: {is: {not: {counters: B.E.S.}}}, do: {destroy: {of: self, face: up}}}
