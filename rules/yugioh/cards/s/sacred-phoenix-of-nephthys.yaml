name: Sacred Phoenix of Nephthys
effects:
  - name: watch
    automatic: true
    always: true
    from: graveyard
    when: {destroyed: self, cause: effect}
    if: {is: {not: {past: {destroyed: any, from: spells}}}}
    do:
      apply: {note: due, until: {end-of: standby-phase, turn: you, next: true, only-then: true}}
      if: [{during: standby}, {turn: you}]
      else: {apply: {note: due, until: {end-of: standby-phase, turn: you}}}
  - name: revive
    when: {standby-phase: you}
    from: graveyard
    limit: stay
    if: {is: {any: [{noted: due}, {past: {destroyed: any, cause: effect, within: last-turn}, not: {past: {destroyed: any, from: spells, within: last-turn}}}]}}
    do: {special-summon: self, with: {note: reborn}}
  - name: destroy
    when: {summoned: self}
    if: {is: {noted: reborn}}
    do: {destroy: {kind: [spell, trap], count: all}}
errata:
  - from: unknown
    erratum: It also comes back if it was destroyed while it was an equip.
    revise:
      watch: {if: null}
      revive: {if: {is: {any: [{noted: due}, {past: {destroyed: any, cause: effect, within: last-turn}}]}}}
