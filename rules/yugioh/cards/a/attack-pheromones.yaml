name: Attack Pheromones
effects:
  - when: {battle-ends: {race: Reptile}, player: you}
    from: spells
    turn: you
    if: {exists: {of: attack-target, position: defense}}
    target: attack-target
    do: {change-position: {of: target, position: defense}, to: attack}
errata:
  - from: unknown
    erratum: It does not target.
    revise: {1: {target: null, do: {change-position: {of: attack-target, position: defense}, to: attack}}}
