name: Lightning Punisher
effects:
  - when: {chain-resolved: any, by-card: {witnessed: true}}
    if: [{compare: {links: true}, min: 3}, {compare: {links: true}, equals: {links: true, distinct: true}}]
    target: {side: opponent}
    do: {destroy: target}
