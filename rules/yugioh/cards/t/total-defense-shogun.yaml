name: Total Defense Shogun
effects:
  - {name: turn, when: {summoned: self, how: [normal, flip]}, do: {change-position: {of: self, face: up}, to: defense}}
  - continuous: {attack-in-defense: true}
errata:
  - until: 2010-08-31
    erratum: It turns to defense position without a chain.
    revise: {turn: {automatic: true}}
