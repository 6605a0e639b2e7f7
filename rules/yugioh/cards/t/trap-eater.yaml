name: Trap Eater
limits: [no-normal-summon, own-way-first, no-revival]
effects:
  - {procedure: own, cost: {send: {side: opponent, kind: trap, face: up}}}
