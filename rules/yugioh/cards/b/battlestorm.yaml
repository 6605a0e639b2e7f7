name: Battlestorm
effects:
  - continuous: {gain: {atk: {count: &birds {side: you, race: Winged Beast}, times: 100}}}
  - limit: turn
    if: &flock {compare: {count: *birds}, min: 3}
    target: {side: opponent, kind: [spell, trap]}
    do: {destroy: target, if: *flock, required: true}
