name: Miniaturize
effects:
  - counts-as: spell-stats
    target: {kind: monster, face: up, where: {compare: {atk: candidate, value: original}, above: 1000}}
    do: {bind: {of: target, face: up}}
  - continuous: {to: host, gain: {atk: -1000, level: -1}}
  - {automatic: true, from: field, when: {leaves-field: host}, do: {destroy: self}}
