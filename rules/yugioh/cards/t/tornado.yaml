name: Tornado
effects:
  - if: {compare: {count: &zone {side: opponent, from: spells, not: {subtype: field, hidden: true}}}, min: 3}
    target: *zone
    do: {destroy: target}
