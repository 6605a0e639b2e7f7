name: Phantom Skyblaster
effects:
  - name: tokens
    when: {summoned: self, how: [normal, flip]}
    optional: true
    do: {summon-token: Skyblaster Token, count: {max: {count: {side: you, kind: monster}}}}
  - name: damage
    when: {standby-phase: you}
    optional: true
    cost: {forgo: attack, with: &flock {side: you, kind: monster, archetype: Skyblaster}}
    do: {damage: {count: *flock, times: 300}}
