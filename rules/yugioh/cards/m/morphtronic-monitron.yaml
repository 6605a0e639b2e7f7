name: Morphtronic Monitron
effects:
  - when: {summoned: {archetype: Morphtronic}}
    from: field
    if: {not: {during: damage-step}}
    optional: true
    do: {change-position: {of: subject, face: up}, to: defense}
