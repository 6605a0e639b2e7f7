name: Spell Reclamation
effects:
  - answers: {by: you, kind: spell, card-activation: true}
    cost: {discard: {count: 1}}
    do: {pick: {of: answered, from: spells}, as: lent, and: {later: {when: {sent-to-graveyard: lent}, do: {to-hand: subject}}}}
