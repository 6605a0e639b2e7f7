name: Rare Metalmorph
remembers:
  used: has used this effect
effects:
  - {counts-as: spell-stats, target: {race: Machine}, do: {bind: {of: target, face: up}}}
  - continuous: {to: host, gain: {atk: 500}}
  - automatic: true
    from: field
    when: {targeted-by-resolving: host, by-card: {kind: spell}}
    if: {is: {not: {noted: used}}}
    do:
      - negate-effect
      - apply: {note: used}
      - apply: {to: {of: answered, from: spells, subtype: [equip, continuous]}, negated: true, until: {no-longer: {is: {face: up}}}}
  - {automatic: true, from: field, when: {leaves-field: host}, do: {destroy: self}}
errata:
  - from: unknown
    erratum: A spell that stays on the field is negated only as it resolves.
    revise: {3: {do: [negate-effect, {apply: {note: used}}]}}
