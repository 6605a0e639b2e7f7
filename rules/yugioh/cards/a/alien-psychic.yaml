name: Alien Psychic
effects:
  - {when: {summoned: self, how: [normal, flip]}, do: {change-position: {of: self, face: up}, to: defense}}
  - continuous: {to: {kind: monster, counters: A}, cannot: declare-attack}
