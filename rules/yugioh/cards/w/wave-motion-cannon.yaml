name: Wave-Motion Cannon
needs-history: how many standby phases it has stayed for
effects:
  - pledge: {apply: {note: {charge: 0}}}
  - {automatic: true, always: true, when: {standby-phase: you}, do: {apply: {note: {charge: {noted: charge, plus: 1}}, into-graveyard: true}}}
  - {from: spells, cost: {send: self}, if: {is: {noted: charge}}, do: {damage: {noted: charge, times: 1000}}}
errata:
  - until: 2010-08-31
    erratum: A skipped standby phase counts too, and it may be sent for no damage.
    revise:
      2: {when: {turn-begins: you}}
      3: {if: null, do: {damage: {noted: charge, times: 1000}, required: false}}
