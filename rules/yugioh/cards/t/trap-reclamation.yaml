name: Trap Reclamation
effects:
  - answers: {by: you, kind: trap, card-activation: true}
    cost: {discard: {count: 1}}
    do:
      pick: answered
      as: reclaimed
      and: {later: {when: {sent-to-graveyard: reclaimed, from: field}, do: {to-hand: subject}}}
