name: Gravi-Crush Dragon
effects:
  - cost: {send: {side: you, kind: spell, subtype: continuous, face: up}}
    target: {side: opponent, kind: monster}
    do: {destroy: target}
