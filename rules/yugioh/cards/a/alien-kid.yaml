name: Alien Kid
effects:
  - {automatic: true, when: {summoned: any, player: opponent, how: special}, do: {add-counter: A, on: subject}}
  - automatic: true
    when: damage-calculation
    do:
      apply:
        to: {of: battlers, counters: A, battling: {with: {archetype: Alien}}}
        gain: {atk: &loss {counters: A, on: it, times: -300}, def: *loss}
        until: damage-calculation
