name: Worm Barses
effects:
  - {when: {summoned: self, how: normal}, target: {position: defense}, do: {change-position: target, to: attack}}
