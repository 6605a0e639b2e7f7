name: Gladiator Beast Gyzarus
nicknames: [gyzarus, gyz]
fusion: [{name: Gladiator Beast Bestiari}, {kind: monster, archetype: Gladiator Beast}]
# A Gladiator Beast that another has summoned is marked "tagged in".
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: to-deck}}
  - {name: arrival, when: {summoned: self, how: special}, optional: true, target: {count: {max: 2}}, do: {destroy: target}}
  - <<: {name: tag-out, when: battle-phase-ends, if: {is: {battled: true}}, optional: true, cost: {to-deck: self}, do: {special-summon: {from: deck, archetype: Gladiator Beast, not: {same: {name: self}}}, with: [{note: tagged-in}, {note: warmed-up, lost-if-negated: true}]}}
    do:
      special-summon: {from: deck, archetype: Gladiator Beast, not: {name: Gladiator Beast Bestiari}, count: 2}
      with: [{note: tagged-in}, {note: warmed-up, lost-if-negated: true}]
