name: Accumulated Fortune
effects:
  - if: [{compare: link-number, min: 4}, {compare: {links: true}, equals: {links: true, distinct: true}}]
    do: {draw: 2}
