name: Morphtronic Monitron
effects:
  - when: {summoned: {archetype: Morphtronic}}
    from: field
    optional: true
    do: {change-position: {of: subject, face: up}, to: defense}
