name: Question
effects:
  - if: {exists: &first {from: graveyard, kind: monster, pile: bottom}}
    do:
      - {who: opponent, declare: name, kind: monster, as: guess}
      - {pick: *first, as: hidden-one}
      - {banish: {of: hidden-one, name: guess}, required: false, else: {special-summon: {of: hidden-one, not: {name: guess}}}}
