name: Alien Telepath
effects:
  - limit: turn
    cost: {remove-counter: A, among: {side: opponent, kind: monster}}
    target: {kind: [spell, trap]}
    do: {destroy: target}
  - automatic: true
    when: damage-calculation
    do:
      apply:
        to: {of: battlers, counters: A, battling: {with: {archetype: Alien}}}
        gain: {atk: &loss {counters: A, on: it, times: -300}, def: *loss}
        until: damage-calculation
