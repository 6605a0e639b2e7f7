name: Dark Horus
effects:
  - when: {resolved: any, by-card: {kind: spell, card-activation: true}}
    turn: opponent
    during: [main, main2]
    optional: true
    limit: turn
    target: {from: graveyard, attribute: DARK, level: 4}
    do: {special-summon: target, if: {is: {face: up}}, required: true}
errata:
  - from: unknown
    erratum: It cannot miss the timing.
    revise: {1: {when: null, whenever: {resolved: any, by-card: {kind: spell, card-activation: true}}}}
