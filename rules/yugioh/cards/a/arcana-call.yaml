name: Arcana Call
effects:
  - targets:
      caller: {side: you, kind: monster, archetype: Arcana Force, any: [{noted: heads}, {noted: tails}]}
      called: {from: graveyard, side: both, kind: monster, archetype: Arcana Force}
    do:
      banish: called
      if: {exists: {of: caller, face: up}}
      required: true
      and: {apply: {to: caller, effects-of: {card: called, named: [heads, tails]}, until: end-phase}}
