name: Wave-Motion Cannon
needs-history: how many standby phases it has stayed for
effects:
  - pledge: {apply: {note: {charge: 0}}}
  - {automatic: true, always: true, when: {standby-phase: you}, do: {apply: {note: {charge: {noted: charge, plus: 1}}, into-graveyard: true}}}
  - {from: spells, cost: {send: self}, if: {is: {noted: charge}}, do: {damage: {noted: charge, times: 1000}}}
