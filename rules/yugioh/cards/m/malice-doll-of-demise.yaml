name: Malice Doll of Demise
effects:
  - automatic: true
    from: graveyard
    when: &sent {sent-to-graveyard: self, from: field, cause: effect, by-card: {kind: spell, card: {subtype: continuous}}}
    do:
      apply: {note: due, until: {end-of: standby-phase, turn: you, next: true, only-then: true}}
      if: [{during: standby}, {turn: you}]
      else: {apply: {note: due, until: {end-of: standby-phase, turn: you}}}
  - when: {standby-phase: you}
    from: graveyard
    limit: stay
    if: {is: {any: [{noted: due}, {past: {<<: *sent, within: last-turn}}]}}
    do: {special-summon: self}
