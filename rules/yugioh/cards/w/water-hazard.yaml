name: Water Hazard
effects:
  - from: spells
    limit: turn
    if: &alone {none: {side: you, kind: monster}}
    do: {special-summon: {from: hand, attribute: WATER, level: {max: 4}}, if: *alone, required: true}
