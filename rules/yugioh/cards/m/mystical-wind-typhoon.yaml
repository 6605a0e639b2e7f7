name: Mystical Wind Typhoon
effects:
  - if: [{compare: link-number, min: 3}, {compare: {links: {other: true}, distinct: true}, equals: {links: {other: true}}}]
    target: {kind: [spell, trap], except: self}
    do: {destroy: target}
