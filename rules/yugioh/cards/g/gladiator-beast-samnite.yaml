name: Gladiator Beast Samnite
nicknames: samnite
# A Gladiator Beast that another has summoned is marked "tagged in".
effects:
  - name: search
    when: {destroys-by-battle: self, to: graveyard}
    if: {is: {noted: tagged-in}}
    optional: true
    do: {to-hand: {from: deck, archetype: Gladiator Beast}}
  - {name: tag-out, when: battle-phase-ends, if: {is: {battled: true}}, optional: true, cost: {to-deck: self}, do: {special-summon: {from: deck, archetype: Gladiator Beast, not: {same: {name: self}}}, with: [{note: tagged-in}, {note: warmed-up, lost-if-negated: true}]}}
errata:
  - from: unknown
    erratum: Being negated makes it forget that another Gladiator Beast summoned it.
    revise: {search: {if: {is: {noted: warmed-up}}}}
