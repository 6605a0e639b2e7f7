name: Gladiator Beast Hoplomus
nicknames: [hoplomus, hoplo]
# A Gladiator Beast that another has summoned is marked "tagged in".
effects:
  - {if: {is: {noted: warmed-up}}, continuous: {original: {def: 2400}}}
  - {name: tag-out, when: battle-phase-ends, if: {is: {battled: true}}, optional: true, cost: {to-deck: self}, do: {special-summon: {from: deck, archetype: Gladiator Beast, not: {same: {name: self}}}, with: [{note: tagged-in}, {note: warmed-up, lost-if-negated: true}]}}
