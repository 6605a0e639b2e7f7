name: Teleport
effects:
  - from: spells
    limit: turn
    if: &behind [{none: {side: you, kind: monster}}, {exists: {side: opponent, kind: monster}}]
    cost: {pay-life: 800}
    do: {special-summon: {from: hand, race: Psychic}, if: *behind, required: true}
