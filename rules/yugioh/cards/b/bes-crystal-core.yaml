name: B.E.S. Crystal Core
nicknames: crystal core
counter: B.E.S.
effects:
  - {name: counters, when: {summoned: self, how: normal}, do: {add-counter: B.E.S., count: 3}}
  - continuous: {immune: {against: destruction, cause: battle}}
  - {name: wear, when: {battle-ends: self}, if: {is: {counters: B.E.S.}}, do: {remove-counter: B.E.S., else: {destroy: {of: self, face: up}}}}
  - name: position
    limit: turn
    target: {side: opponent, position: attack}
    do: {change-position: {of: target, side: opponent, position: attack}, to: defense}
  - {name: collapse, automatic: true, when: {battle-ends: self}, if: {is: {not: {counters: B.E.S.}}}, do: {destroy: {of: self, face: up}}}
errata:
  - from: unknown
    erratum: It changes its target's position even if that has changed sides, and its destruction for want of a counter is a chain link.
    revise: {collapse: {automatic: null}, position: {do: {change-position: {of: target, position: attack}, to: defense}}}
