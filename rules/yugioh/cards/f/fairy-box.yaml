name: Fairy Box
effects:
  - when: {attack-declared: opponent}
    from: field
    do:
      toss: true
      if: &there {exists: {of: attacker, face: up}}
      and:
        - &flatten {apply: {to: attacker, fix: {atk: 0}, note: boxed, until: battle-phase-ends}}
        - later:
            when: {stat-raised: {noted-here: boxed}, stat: atk, by-card: {kind: [spell, trap]}}
            repeat: true
            until: battle-phase-ends
            do: {apply: {to: subject, fix: {atk: 0}, until: battle-phase-ends}}
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {pay-life: 500}}}
errata:
  - from: unknown
    erratum: A spell or trap can raise the attacker's ATK again.
    revise: {1: {do: {toss: true, if: *there, and: *flatten}}}
