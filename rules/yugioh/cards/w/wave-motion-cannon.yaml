name: Wave-Motion Cannon
needs-history: how many standby phases it has stayed for
effects:
  - pledge: {apply: {note: {charge: 0}}}
  - automatic: true
    always: true
    when: {turn-begins: you}
    do: {apply: {note: {charge: {noted: charge, plus: 1}}, into-graveyard: true}}
  - {from: spells, cost: {send: self}, do: {damage: {noted: charge, times: 1000}, required: false}}
errata:
  - from: unknown
    erratum: 'A skipped standby phase does not count, and it cannot be sent for no damage.'
    revise: {2: {when: {standby-phase: you}}, 3: {if: {is: {noted: charge}}, do: {damage: {noted: charge, times: 1000}}}}
