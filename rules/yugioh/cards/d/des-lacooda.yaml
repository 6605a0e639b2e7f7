name: Des Lacooda
effects:
  - {name: set, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - {name: draw, when: {summoned: self, how: flip}, do: {draw: 1}}
