name: Overdoom Line
needs-history: how long it has been face-up
effects:
  - pledge: {later: {when: {end-phase: you}, count: 2, do: {destroy: self}}}
  - when: {summoned: {race: Plant, yours: true}, how: special, from: graveyard}
    from: field
    do: {apply: {to: {of: subject, face: up}, gain: {atk: 1000}, until: {no-longer: {is: {face: up}}}}}
