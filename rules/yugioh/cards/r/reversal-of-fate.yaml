name: Reversal of Fate
effects:
  - target: {side: you, kind: monster, archetype: Arcana Force, any: [{noted: heads}, {noted: tails}]}
    do:
      apply: {to: {of: target, noted: heads}, note: {heads: 0, tails: 1}}
      required: false
      else: {apply: {to: {of: target, noted: tails}, note: {heads: 1, tails: 0}}}
