name: Seal of Wickedness
known-wrong: An effect whose cost takes the sealed card off the field resolves here, though by its ruling it is negated.
effects:
  - name: activate
  - &seal
    name: negate
    when: {standby-phase: opponent}
    limit: {per: turn, shared: seal}
    target: {face: up}
    do: {apply: {to: {of: target, face: up}, note: sealed, until: turn}}
    on-request: true
  - {<<: *seal, from: field, on-request: false}
  - continuous: {to: {noted-here: sealed}, negated: true}
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {pay-life: 500}}}
errata:
  - from: unknown
    erratum: Its target must have an effect to negate.
    revise:
      2: {target: &active {face: up, negated: false, not: {kind: monster, subtype: normal}}}
      3: {target: *active}
