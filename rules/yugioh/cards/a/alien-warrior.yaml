name: Alien Warrior
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, do: {add-counter: A, count: 2, on: opposing-battler}}
  - automatic: true
    when: damage-calculation
    do:
      apply:
        to: {of: battlers, counters: A, battling: {with: {archetype: Alien}}}
        gain: {atk: &loss {counters: A, on: it, times: -300}, def: *loss}
        until: damage-calculation
