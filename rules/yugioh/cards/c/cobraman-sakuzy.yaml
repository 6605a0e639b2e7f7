name: Cobraman Sakuzy
effects:
  - {name: hide, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - {name: look, when: {flipped: self}, do: {look: {side: opponent, from: spells, face: down, count: all}}}
