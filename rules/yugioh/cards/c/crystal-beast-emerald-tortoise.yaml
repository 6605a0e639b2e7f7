name: Crystal Beast Emerald Tortoise
being: {kind: spell, subtype: continuous}
effects:
  - limit: turn
    target: {side: you, kind: monster, attacked: true, position: attack}
    do: {change-position: target, to: defense}
  - use: crystal-beast
