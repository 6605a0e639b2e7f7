name: Infernalqueen Archfiend
effects:
  - {automatic: true, always: true, when: {standby-phase: you}, do: {pay-life: 500, if: {compare: {life: you}, min: 500}, else: {destroy: self}}}
  - automatic: true
    when: {targeted-by-resolving: self, by: opponent}
    do: {roll: 1, and: {cases: rolled, results: {2: &deny {negate-effect: true, and: {destroy: answered}}, 5: *deny}}}
  - when: standby-phase
    target: {kind: monster, archetype: Archfiend}
    do: {apply: {to: {of: target, face: up}, gain: {atk: 1000}, until: turn}}
