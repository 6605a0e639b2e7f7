name: Depth Amulet
needs-history: how long it has been face-up
effects:
  - {name: activate, pledge: &wane {later: {when: {end-phase: opponent}, count: 3, do: {destroy: self}}}}
  - &ward
    name: negate
    when: {attack-declared: opponent}
    target: attacker
    pledge: *wane
    do: {discard: {count: 1}, and: negate-attack}
  - {<<: *ward, from: field, optional: true, pledge: []}
