name: Minefield Eruption
effects:
  - if: {exists: &golems {side: you, name: Mine Golem, face: up}}
    do: {damage: {count: *golems, times: 1000}, then: {destroy: {<<: *golems, count: all}}}
