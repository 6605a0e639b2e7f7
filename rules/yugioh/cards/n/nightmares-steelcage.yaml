name: Nightmare's Steelcage
needs-history: how long it has been face-up
effects:
  - {stays: true, pledge: {later: {when: {end-phase: opponent}, count: 2, do: {send: self}}}}
  - continuous: {to: {kind: monster}, cannot: attack}
