name: Nightmare Wheel
effects:
  - {target: {side: opponent, kind: monster}, do: {bind: target, even-face-down: true}}
  - continuous: {to: host, cannot: [attack, change-position]}
  - {automatic: true, from: field, when: [{leaves-field: host}, {placed: host}], do: {destroy: self}}
  - {when: {standby-phase: you}, from: field, if: {exists: host}, do: {damage: 500, if: {exists: host}}}
