name: Shadowknight Archfiend
effects:
  - {automatic: true, always: true, when: {standby-phase: you}, do: {upkeep: {pay-life: 900}, forced: true}}
  - automatic: true
    when: {targeted-by-resolving: self, by: opponent}
    do: {roll: 1, and: {cases: rolled, results: {3: {negate-effect: true, and: {destroy: answered}}}}}
  - continuous: {player: opponent, instead: {of: damage, cause: battle, other: self, amount: {that-much: true, half: true}}}
