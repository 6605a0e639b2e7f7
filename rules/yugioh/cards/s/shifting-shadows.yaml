name: Shifting Shadows
effects:
  - from: spells
    limit: turn
    if: {compare: {count: &hidden {side: you, from: monsters, face: down, position: defense}}, min: 2}
    cost: {pay-life: 300}
    do: {shift: *hidden, among-themselves: true}
