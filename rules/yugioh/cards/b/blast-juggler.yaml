name: Blast Juggler
effects:
  - when: {standby-phase: you}
    optional: true
    cost: {tribute: self}
    target: {kind: monster, atk: {max: 1000}, except: self, count: 2}
    do: {destroy: {of: target, atk: {max: 1000}}}
