name: Goblin Out of the Frying Pan
effects:
  - answers: {kind: spell, card-activation: true}
    cost: {pay-life: 500}
    do: {negate-activation: true, and: {apply: {to: answered, instead: {of: going-to-graveyard, goes: hand}, until: turn}}}
