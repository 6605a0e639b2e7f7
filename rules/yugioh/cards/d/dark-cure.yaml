name: Dark Cure
effects:
  - when: {summoned: any, by: opponent}
    from: field
    do: {pick: {of: subject, face: up, count: 1}, as: chosen, and: {gain-life: {atk: chosen, half: true}, player: opponent}}
