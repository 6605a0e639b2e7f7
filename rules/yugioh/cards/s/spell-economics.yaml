name: Spell Economics
effects:
  - continuous: {player: you, instead: {of: paying-life, cause: cost, by-card: {kind: spell, card-activation: true}}}
