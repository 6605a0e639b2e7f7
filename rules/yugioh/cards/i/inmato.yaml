name: Inmato
effects:
  - answers: {by: opponent, kind: [spell, trap], target-count: 1, targets: {from: monsters, race: Plant, except: self}}
    cost: {tribute: self}
    do: {draw: 2}
