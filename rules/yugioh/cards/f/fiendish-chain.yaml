name: Fiendish Chain
effects:
  - {target: {kind: monster, subtype: effect, not: {subtype: normal}}, do: {bind: {of: target, face: up}}}
  - continuous: {to: host, negated: true, cannot: attack}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
