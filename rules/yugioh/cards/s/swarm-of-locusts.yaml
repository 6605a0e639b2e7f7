name: Swarm of Locusts
effects:
  - {name: set, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - {name: destroy, when: {summoned: self, how: flip}, target: {side: opponent, kind: [spell, trap]}, do: {destroy: target}}
