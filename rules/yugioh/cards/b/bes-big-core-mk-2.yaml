name: B.E.S. Big Core MK-2
counter: B.E.S.
effects:
  - {from: hand, if: {none: {side: you, kind: monster}}, continuous: {tributes: {count: 0}}}
  - {name: counters, when: {summoned: self, how: special}, do: {add-counter: B.E.S., count: 3}}
  - continuous: {immune: {against: destruction, cause: battle}}
  - {name: wear, when: {battle-ends: self}, do: {remove-counter: B.E.S., else: {destroy: {of: self, face: up}}}}
