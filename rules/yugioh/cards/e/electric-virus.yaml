name: Electric Virus
effects:
  - from: hand
    cost: {discard: self, to: graveyard}
    target: {side: opponent, race: [Machine, Dragon]}
    do: {take-control: {of: target, race: [Machine, Dragon]}, until: end-phase}
