name: Crystal Raigeki
effects:
  - cost: {send: {side: you, from: spells, archetype: Crystal Beast, face: up}}
    target: {side: opponent}
    do: {destroy: target}
