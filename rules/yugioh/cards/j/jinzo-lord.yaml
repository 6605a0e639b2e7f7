name: Jinzo - Lord
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {send: {side: you, kind: monster, name: Jinzo, face: up}}}
  - continuous:
      - {to: {from: spells, kind: trap}, cannot: activate}
      - {to: {from: hand, side: both, kind: trap}, cannot: activate-card}
      - {to: {kind: trap}, negated: true}
      - silence: {kind: trap, from: field}
  - limit: turn
    do: {destroy: {kind: trap, face: up, count: all}, as: lost, and: {damage: {count: lost, times: 300}}}
