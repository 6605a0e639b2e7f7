name: Guardian Sphinx
effects:
  - {name: set, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - {name: return, when: {summoned: self, how: flip}, do: {to-hand: {side: opponent, kind: monster, count: all}}}
