name: Alien Skull
effects:
  - procedure: own
    onto: opponent
    if: {not-done: turn-summon}
    cost: [{forgo: [normal-summon, set-fighter]}, {tribute: {side: opponent, face: up, level: {max: 3}}}]
  - {automatic: true, always: true, when: {summoned: self, how: own}, do: {add-counter: A}}
  - automatic: true
    when: damage-calculation
    do:
      apply:
        to: {of: battlers, counters: A, battling: {with: {archetype: Alien}}}
        gain: {atk: &loss {counters: A, on: it, times: -300}, def: *loss}
        until: damage-calculation
