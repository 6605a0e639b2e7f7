name: Gladiator Beast Retiari
nicknames: retiari
# A Gladiator Beast that another has summoned is marked "tagged in".
effects:
  - {<<: {name: arrival, when: {summoned: self}, if: {is: {noted: tagged-in}}, target: {kind: [spell, trap]}, do: {destroy: target}}, optional: true, target: {from: graveyard, side: opponent}, do: {banish: target}}
  - {name: tag-out, when: battle-phase-ends, if: {is: {battled: true}}, optional: true, cost: {to-deck: self}, do: {special-summon: {from: deck, archetype: Gladiator Beast, not: {same: {name: self}}}, with: [{note: tagged-in}, {note: warmed-up, lost-if-negated: true}]}}
