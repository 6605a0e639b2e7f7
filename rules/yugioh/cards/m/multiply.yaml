name: Multiply
effects:
  - cost: {tribute: {name: Kuriboh, face: up}}
    do: {summon-token: Kuriboh Token, count: as-many, position: defense}
