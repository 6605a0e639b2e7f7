name: Vilepawn Archfiend
effects:
  - {automatic: true, always: true, when: {standby-phase: you}, do: {upkeep: {pay-life: 500}, forced: true}}
  - automatic: true
    when: {targeted-by-resolving: self, by: opponent}
    do: {roll: 1, and: {cases: rolled, results: {3: {negate-effect: true, and: {destroy: answered}}}}}
  - continuous:
      player: opponent
      cannot: be-attacked
      to: {side: you, kind: monster, archetype: Archfiend, not: {name: Vilepawn Archfiend}}
