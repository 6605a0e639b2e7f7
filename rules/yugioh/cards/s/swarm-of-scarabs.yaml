name: Swarm of Scarabs
effects:
  - {name: set, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - {name: destroy, when: {summoned: self, how: flip}, target: {side: opponent, kind: monster}, do: {destroy: target}}
