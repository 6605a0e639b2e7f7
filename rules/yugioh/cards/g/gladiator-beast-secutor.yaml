name: Gladiator Beast Secutor
nicknames: secutor
effects:
  - use: tagged-in
    name: null
    when: battle-phase-ends
    limit: turn
    and: {battled: true}
    do:
      special-summon: {from: deck, archetype: Gladiator Beast, not: {same: {name: self}}, count: 2}
      with: {note: warmed-up, lost-if-negated: true}
      surplus: destroyed
errata:
  - from: unknown
    erratum: It does nothing without two free zones.
    revise:
      1:
        do:
          special-summon: {from: deck, archetype: Gladiator Beast, not: {same: {name: self}}, count: 2}
          with: {note: warmed-up, lost-if-negated: true}
