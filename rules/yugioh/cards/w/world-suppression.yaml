name: World Suppression
effects:
  - answers: {kind: spell, card-activation: true, card: {subtype: field}}
    do: [{apply: {to: answered, negated: true, until: turn}}, {apply: {silence: {answered: true}, until: turn}}]
