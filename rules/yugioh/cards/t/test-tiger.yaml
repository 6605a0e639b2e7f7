name: Test Tiger
nicknames: tiger
# A Gladiator Beast that another has summoned is marked "tagged in".
effects:
  - {procedure: own, if: {exists: {side: you, kind: monster, archetype: Gladiator Beast}}}
  - cost: {tribute: self}
    target: {side: you, kind: monster, archetype: Gladiator Beast}
    do:
      to-deck: {of: target, face: up}
      and: {special-summon: {from: deck, archetype: Gladiator Beast}, with: [{note: tagged-in}, {note: warmed-up, lost-if-negated: true}], required: true}
