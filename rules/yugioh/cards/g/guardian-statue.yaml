name: Guardian Statue
effects:
  - {name: set, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - {name: return, when: {summoned: self, how: flip}, target: {side: opponent, kind: monster}, do: {to-hand: target}}
