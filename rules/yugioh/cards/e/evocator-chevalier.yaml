name: Evocator Chevalier
gemini: true
effects:
  - if: {is: {gemini-status: true}}
    cost: {send: {side: you, from: spells, face: up, equipped: true}}
    target: {side: opponent}
    do: {destroy: target}
