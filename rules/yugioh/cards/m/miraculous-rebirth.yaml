name: Miraculous Rebirth
effects:
  - if: [{compare: link-number, min: 4}, {compare: {links: {other: true}, distinct: true}, equals: {links: {other: true}}}]
    target: {from: graveyard, side: both, kind: monster}
    do: {special-summon: target}
