name: B.E.S. Big Core
counter: B.E.S.
effects:
  - {name: counters, when: {summoned: self, how: normal}, do: {add-counter: B.E.S., count: 3}}
  - continuous: {immune: {against: destruction, cause: battle}}
  - {name: wear, when: {battle-ends: self}, do: {remove-counter: B.E.S., else: {destroy: {of: self, face: up}}}}
