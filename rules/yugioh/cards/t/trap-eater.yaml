name: Trap Eater
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {send: {side: opponent, kind: trap, face: up}}}
