name: Battle Teleportation
effects:
  - turn: you
    during: [draw, standby, main, battle]
    if: [not-first-turn, not-battle-forbidden, {compare: {count: {side: you, race: Psychic}}, equals: 1}]
    target: {side: you, race: Psychic}
    do:
      apply: {to: {of: target, face: up}, direct-attack: true, until: turn}
      and: {later: {when: battle-phase-ends, until: turn, do: {take-control: {of: target, face: up}, player: opponent}}}
errata:
  - from: unknown
    erratum: It may be activated in either turn.
    revise: {1: {turn: null}}
