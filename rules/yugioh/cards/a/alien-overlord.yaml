name: Alien Overlord
effects:
  - {procedure: own, cost: {remove-counter: A, count: 2, among: {from: field}}}
  - {limit: turn, do: {add-counter: A, on: {side: opponent, kind: monster, face: up, count: all}}}
  - automatic: true
    when: damage-calculation
    do:
      apply:
        to: {of: battlers, counters: A, battling: {with: {archetype: Alien}}}
        gain: {atk: &loss {counters: A, on: it, times: -300}, def: *loss}
        until: damage-calculation
  - {use: unique}
