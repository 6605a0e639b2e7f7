name: Swords of Revealing Light
nicknames: sorl
needs-history: how long it has been face-up
effects:
  - stays: true
    pledge: {later: {when: {end-phase: opponent}, count: 3, do: {destroy: self}}}
    do: {change-position: {side: opponent, kind: monster, face: down, count: all}, to: defense, required: false}
  - continuous: {to: {side: opponent, kind: monster}, cannot: declare-attack}
