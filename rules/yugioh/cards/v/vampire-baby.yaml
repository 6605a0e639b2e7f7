name: Vampire Baby
effects:
  - {automatic: true, always: true, when: {destroys-by-battle: self, to: graveyard}, do: {apply: {to: victim, note: bitten, until: turn}}}
  - when: battle-phase-ends
    optional: true
    do: {special-summon: {from: graveyard, side: both, noted-here: bitten, count: as-many}}
