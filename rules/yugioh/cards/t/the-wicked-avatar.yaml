name: The Wicked Avatar
limits: no-special-summon
effects:
  - {from: hand, always: true, continuous: {tributes: {count: 3, only: true, or-set: true}}}
  - when: {summoned: self, how: normal}
    do: {apply: {player: opponent, cannot: activate-card, until: {end-of: turn, turn: opponent, count: 2}}}
  - continuous:
      last:
        atk: &size {atk: {kind: monster, face: up, not: {name: The Wicked Avatar}}, value: highest, plus: 100}
        def: *size
