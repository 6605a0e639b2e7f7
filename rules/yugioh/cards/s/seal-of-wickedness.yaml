name: Seal of Wickedness
note: An effect whose cost takes the sealed card off the field should still be negated. Here it wrongly resolves.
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
