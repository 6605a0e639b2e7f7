name: Chain Strike
effects:
  - if: [{compare: link-number, min: 2}, {compare: {links: true}, equals: {links: true, distinct: true}}]
    do: {damage: {link-number: true, times: 400}}
