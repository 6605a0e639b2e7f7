name: NEX
effects:
  - cost: {send: {side: you, kind: monster, archetype: Neo-Spacian, face: up}}
    do: {special-summon: {from: extra, level: 4, same: {name: paid}}}
