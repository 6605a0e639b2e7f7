name: Total Defense Shogun
effects:
  - {name: turn, when: {summoned: self, how: [normal, flip]}, do: {change-position: {of: self, face: up}, to: defense}}
  - continuous: {attack-in-defense: true}
