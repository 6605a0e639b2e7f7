name: Skull Archfiend of Lightning
effects:
  - {automatic: true, always: true, when: {standby-phase: you}, do: {pay-life: 500, if: {compare: {life: you}, min: 500}, else: {destroy: self}}}
  - automatic: true
    when: {targeted-by-resolving: self, by: opponent}
    do: {roll: 1, and: {cases: rolled, results: {1: &deny {negate-effect: true, and: {destroy: answered}}, 3: *deny, 6: *deny}}}
