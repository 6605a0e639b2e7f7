name: Synchro Control
effects:
  - if: {none: {from: [monsters, graveyard], side: you, subtype: synchro}}
    cost: {pay-life: 1000}
    target: {side: opponent, kind: monster, subtype: synchro}
    do: {take-control: {of: target, face: up}, until: {end-of: end-phase, turn: you}}
