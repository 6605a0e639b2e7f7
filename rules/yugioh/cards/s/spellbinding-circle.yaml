name: Spellbinding Circle
effects:
  - {target: {side: opponent, kind: monster}, do: {bind: target, even-face-down: true}}
  - continuous: {to: host, cannot: [attack, change-position]}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
