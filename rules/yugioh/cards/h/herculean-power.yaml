name: Herculean Power
effects:
  - from: spells
    limit: turn
    if: &behind [{none: {side: you, kind: monster}}, {exists: {side: opponent, kind: monster}}]
    do: {special-summon: {from: hand, subtype: gemini, level: {max: 4}}, if: *behind, required: true}
