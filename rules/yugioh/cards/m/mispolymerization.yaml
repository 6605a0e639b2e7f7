name: Mispolymerization
effects:
  - when: {summoned: {subtype: fusion}, how: special}
    do: {to-deck: {subtype: fusion, face: up, count: all}}
