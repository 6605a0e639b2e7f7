name: Stealth Bird
effects:
  - {name: set, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - {name: damage, when: {summoned: self, how: flip}, do: {damage: 1000}}
