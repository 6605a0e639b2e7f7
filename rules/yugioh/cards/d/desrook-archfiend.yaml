name: Desrook Archfiend
effects:
  - {automatic: true, always: true, when: {standby-phase: you}, do: {upkeep: {pay-life: 500}, forced: true}}
  - automatic: true
    when: {targeted-by-resolving: self, by: opponent}
    do: {roll: 1, and: {cases: rolled, results: {3: {negate-effect: true, and: {destroy: answered}}}}}
  - quick: true
    when: {destroyed: {name: Terrorking Archfiend}, from: monsters, to: graveyard, player: you}
    from: hand
    counts-as: monster-negation
    cost: {send: self}
    target: {of: subject, count: 1}
    do: {special-summon: target}
