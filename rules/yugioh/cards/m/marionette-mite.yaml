name: Marionette Mite
effects:
  - from: hand
    cost: {discard: self, to: graveyard}
    target: {side: opponent, race: [Fiend, Zombie]}
    do: {take-control: {of: target, race: [Fiend, Zombie]}, until: end-phase}
