name: Gernia
effects:
  - automatic: true
    from: graveyard
    when: &lost {destroyed: self, cause: effect, by: opponent, player: you, from: monsters, was: face-up, to: graveyard}
    do:
      apply: {note: due, until: {end-of: standby-phase, turn: you, next: true, only-then: true}}
      if: [{during: standby}, {turn: you}]
      else: {apply: {note: due, until: {end-of: standby-phase, turn: you}}}
  - when: {standby-phase: you}
    from: graveyard
    limit: turn
    if: {any: [{is: {noted: due}}, {is: {past: {<<: *lost, destroyed: any, within: last-turn}}}]}
    do: {special-summon: self}
