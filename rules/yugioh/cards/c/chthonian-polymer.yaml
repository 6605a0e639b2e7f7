name: Chthonian Polymer
effects:
  - when: {summoned: opponent, how: fusion}
    cost: {tribute: {kind: monster}}
    target: {of: subject, subtype: fusion, count: 1}
    do: {take-control: target}
