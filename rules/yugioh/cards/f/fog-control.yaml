name: Fog Control
effects:
  - cost: {tribute: {archetype: Cloudian, face: up}}
    target: {kind: monster, face: up}
    do: {add-counter: fog, on: target, count: 3}
