name: Oracle of the Sun
effects:
  - {procedure: own, if: [{none: {side: you, kind: monster}}, {exists: {side: opponent, kind: monster}}]}
  - when: {sent-to-graveyard: self, how: destroyed, from: field}
    from: graveyard
    optional: true
    do: {to-hand: {from: deck, name: [Fire Ant Ascator, Supay]}}
