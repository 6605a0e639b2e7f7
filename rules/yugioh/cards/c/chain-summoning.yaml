name: Chain Summoning
effects:
  - if: [{compare: link-number, min: 3}, {compare: {links: {other: true}, distinct: true}, equals: {links: {other: true}}}]
    do: {apply: {player: you, normal-summons: 3, until: turn}}
