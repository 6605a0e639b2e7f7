name: Neo-Spacian Dark Panther
nicknames: dark panther
known-wrong:
  - It stays equipped here when a copied union effect ends, though by its ruling it is destroyed.
  - It cannot be summoned again here after copying a gemini, though by its ruling it can.
  - with: Level Up!
    says: It cannot be sent for Level Up! after copying an LV monster here, though by its ruling it can, and nothing is summoned.
effects:
  - name: copy
    limit: turn
    target: {side: opponent, kind: monster, face: up}
    do:
      apply: {becomes: {name: {of: target}, archetype: {of: target}}, effects-of: {card: target}, until: end-phase}
      if: [{is: {face: up}}, {exists: {of: target, face: up}}]
