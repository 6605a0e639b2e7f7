name: Rare Metalmorph
effects:
  - {counts-as: spell-stats, target: {race: Machine}, do: {bind: {of: target, face: up}}}
  - continuous: {to: host, gain: {atk: 500}}
  - automatic: true
    from: field
    when: {targeted-by-resolving: host, by-card: {kind: spell}}
    if: {is: {not: {noted: used}}}
    do: [negate-effect, {apply: {note: used}}]
  - {automatic: true, from: field, when: {leaves-field: host}, do: {destroy: self}}
