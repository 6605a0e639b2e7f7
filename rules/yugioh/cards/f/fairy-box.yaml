name: Fairy Box
effects:
  - when: {attack-declared: opponent}
    from: field
    do:
      toss: true
      if: {exists: {of: attacker, face: up}}
      and: {apply: {to: attacker, fix: {atk: 0}, note: boxed, until: battle-phase-ends}}
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {pay-life: 500}}}
  - automatic: true
    from: field
    when: {stat-raised: {noted-here: boxed}, stat: atk, by-card: {kind: [spell, trap]}}
    do: {apply: {to: subject, fix: {atk: 0}, until: battle-phase-ends}}
errata:
  - from: unknown
    erratum: A spell or trap can raise the attacker's ATK again.
    revise: {3: null}
