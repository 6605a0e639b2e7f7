name: Shadow Spell
effects:
  - {counts-as: spell-stats, target: {side: opponent, kind: monster, face: up}, do: {bind: {of: target, face: up}}}
  - continuous: {to: host, gain: {atk: -700}, cannot: [attack, change-position]}
  - {automatic: true, from: field, when: {leaves-field: host}, do: {destroy: self}}
