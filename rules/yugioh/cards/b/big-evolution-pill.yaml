name: Big Evolution Pill
needs-history: how long it has been face-up
effects:
  - {stays: true, cost: {tribute: {race: Dinosaur}}, pledge: {later: {when: {end-phase: opponent}, count: 3, do: {destroy: self}}}}
  - continuous: {to: {from: hand, race: Dinosaur, level: {min: 5}}, tributes: {count: 0}}
