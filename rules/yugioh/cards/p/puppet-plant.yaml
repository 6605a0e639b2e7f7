name: Puppet Plant
effects:
  - from: hand
    cost: {discard: self, to: graveyard}
    target: {side: opponent, race: [Warrior, Spellcaster]}
    do: {take-control: {of: target, race: [Warrior, Spellcaster]}, until: end-phase}
