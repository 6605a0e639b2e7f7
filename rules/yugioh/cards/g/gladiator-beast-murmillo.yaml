name: Gladiator Beast Murmillo
nicknames: murmillo
# A Gladiator Beast that another has summoned is marked "tagged in".
effects:
  - {<<: {name: arrival, when: {summoned: self}, if: {is: {noted: tagged-in}}, target: {kind: [spell, trap]}, do: {destroy: target}}, target: {kind: monster, face: up}, do: {destroy: {of: target, face: up}}}
  - {name: tag-out, when: battle-phase-ends, if: {is: {battled: true}}, optional: true, cost: {to-deck: self}, do: {special-summon: {from: deck, archetype: Gladiator Beast, not: {same: {name: self}}}, with: [{note: tagged-in}, {note: warmed-up, lost-if-negated: true}]}}
