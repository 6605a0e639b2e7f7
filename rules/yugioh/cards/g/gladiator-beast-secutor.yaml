name: Gladiator Beast Secutor
nicknames: secutor
# A Gladiator Beast that another has summoned is marked "tagged in".
effects:
  - when: battle-phase-ends
    limit: turn
    if: {is: {noted: tagged-in, battled: true}}
    do:
      special-summon: {from: deck, archetype: Gladiator Beast, not: {same: {name: self}}, count: 2}
      with: [{note: tagged-in}, {note: warmed-up, lost-if-negated: true}]
      surplus: destroyed
errata:
  - from: unknown
    erratum: It does nothing without two free zones.
    revise:
      1:
        do:
          special-summon: {from: deck, archetype: Gladiator Beast, not: {same: {name: self}}, count: 2}
          with: [{note: tagged-in}, {note: warmed-up, lost-if-negated: true}]
