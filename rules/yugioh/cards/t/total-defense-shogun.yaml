name: Total Defense Shogun
effects:
  - name: turn
    when: {summoned: self, how: [normal, flip]}
    automatic: true
    do: {change-position: {of: self, face: up}, to: defense}
  - continuous: {attack-in-defense: true}
errata:
  - from: unknown
    erratum: Its turn to defense position starts a chain.
    revise: {turn: {automatic: null}}
