name: D.D. Scout Plane
effects:
  - when: end-phase
    from: banished
    if:
      is:
        face: up
        past: banished
        not:
          - noted: called-back
          - past: {banished: any, was: set, by-card: {card: {name: [Different Dimension Gate, Dimensionhole, Destiny HERO - Doom Lord]}}}
    pledge: {apply: {note: called-back, until: turn, anywhere: true}}
    do: {special-summon: self, position: attack, surplus: destroyed}
