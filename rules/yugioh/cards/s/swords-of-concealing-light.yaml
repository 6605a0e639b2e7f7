name: Swords of Concealing Light
needs-history: how many standby phases it has stayed for
effects:
  - do:
      - &hide {change-position: {side: opponent, kind: monster, face: up, count: all}, to: set, required: false}
      - {change-position: {side: opponent, subtype: token, count: all}, to: defense, required: false}
  - continuous: {to: {side: opponent, kind: monster}, cannot: [change-position, flip-summon]}
  - {automatic: true, always: true, when: {standby-phase: you}, if: {compare: own-turns, equals: 2}, do: {destroy: self}}
errata:
  - from: 2012-09-29
    erratum: Tokens stay in their position.
    revise: {1: {do: *hide}}
