name: Skill Drain
nicknames: drain
effects:
  - cost: {pay-life: 1000}
  - continuous: {to: {kind: monster, face: up}, negated: true}
