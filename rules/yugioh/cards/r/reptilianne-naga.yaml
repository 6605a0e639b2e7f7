name: Reptilianne Naga
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
  - name: petrify
    when: battle-phase-ends
    if: {is: {battled: true}}
    do: {apply: {to: {kind: monster, face: up, past: {battled: any, other: self}}, fix: {atk: 0}}}
  - name: turn
    when: {end-phase: you}
    if: {is: {position: defense}}
    do: {change-position: {of: self, face: up}, to: attack}
