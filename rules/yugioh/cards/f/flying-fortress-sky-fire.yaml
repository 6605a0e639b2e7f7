name: Flying Fortress SKY FIRE
limits: no-normal-summon
summoned-only: {by: {name: Summon Reactor ・SK}}
effects:
  - {name: destroy, limit: turn, cost: {send: {from: hand}}, target: {side: opponent}, do: {destroy: target}}
  - quick: true
    turn: opponent
    limit: {per: turn, shared: intercept}
    if: {not: {during: damage-step}}
    do: {destroy: subject, and: {damage: 800}}
    one-of:
      - {name: summoned, when: {summoned: {face: up}, how: [normal, special], by: opponent}}
      - {name: set, when: [{is-set: opponent}, {changes-position: any, to: set, by-card: {by: opponent}}]}
