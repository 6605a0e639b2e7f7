name: Gladiator Beast Darius
nicknames: darius
# A Gladiator Beast that another has summoned is marked "tagged in".
effects:
  - <<: {name: arrival, when: {summoned: self}, if: {is: {noted: tagged-in}}, target: {kind: [spell, trap]}, do: {destroy: target}}
    optional: true
    target: {from: graveyard, kind: monster, archetype: Gladiator Beast}
    do: {special-summon: target, with: [{note: tagged-in}, {note: warmed-up, lost-if-negated: true}], as: revived, and: {bind: revived, if: {is: {face: up}}}}
  - continuous: {to: host, negated: true}
  - {automatic: true, when: {leaves-field: self}, do: {to-deck: host}}
  - {name: tag-out, when: battle-phase-ends, if: {is: {battled: true}}, optional: true, cost: {to-deck: self}, do: {special-summon: {from: deck, archetype: Gladiator Beast, not: {same: {name: self}}}, with: [{note: tagged-in}, {note: warmed-up, lost-if-negated: true}]}}
errata:
  - from: unknown
    erratum: What it revives stays negated, whatever becomes of Darius.
    revise:
      arrival:
        do:
          special-summon: target
          with: {note: tagged-in, negated: true}
          as: revived
          and: {bind: revived, if: {is: {face: up}}}
      2: null
