name: Uria, Lord of Searing Flames
nicknames: uria
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {send: {side: you, kind: trap, face: up, count: 3}}}
  - continuous: {gain: {atk: {count: {from: graveyard, kind: trap, subtype: continuous}, times: 1000}}}
  - {limit: turn, target: {side: opponent, from: spells, face: down}, do: {destroy: {of: target, face: down}}}
  - always: true
    if: [{compare: {links: true}, equals: 1}, {compare: {links: {other: true}}, equals: 0}]
    continuous: {player: both, cannot: activate-card}
