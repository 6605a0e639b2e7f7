name: Spatial Collapse
effects:
  - if: [{compare: {count: &yours {side: you}}, max: 5}, {compare: {count: &theirs {side: opponent}}, max: 5}]
    do: []
  - continuous: {player: both, most-cards: 5, on-field: true}
  - if: {compare: {count: *yours}, min: 5}
    continuous:
      player: you
      to: &added {from: hand, side: both, not: {subtype: field, where: {exists: {side: {controller: candidate}, subtype: field, hidden: true}}}}
      cannot: &playing [set-card, activate-card]
  - if: {compare: {count: *theirs}, min: 5}
    continuous: {player: opponent, to: *added, cannot: *playing}
  - automatic: true
    if: {compare: {count: {side: you, spent: false}}, above: 5}
    do: &thin {send: {side: you, spent: false, count: {count: {side: you, spent: false}, minus: 5}}}
  - automatic: true
    if: {compare: {count: {side: opponent, spent: false}}, above: 5}
    do: {<<: *thin, who: opponent}
