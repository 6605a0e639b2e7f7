name: Stardust Dragon/Assault Mode
limits: [no-normal-summon]
summoned-only: {by: {name: [Assault Mode Activate, Stardust Dragon/Assault Mode]}}
effects:
  - name: negate
    answers: {kind: [monster, spell, trap]}
    cost: {tribute: self}
    do:
      - {negate-activation: true, and: {destroy: answered}}
      - {apply: {to: paid, note: sacrificed, until: turn}, required: false}
  - {name: return, when: end-phase, from: graveyard, if: {is: {noted: sacrificed}}, optional: true, do: {special-summon: self}}
  - name: revive
    when: {destroyed: self, from: field}
    from: [graveyard, banished]
    optional: true
    target: {from: graveyard, name: Stardust Dragon}
    do: {special-summon: target}
