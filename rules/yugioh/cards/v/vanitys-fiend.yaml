name: Vanity's Fiend
nicknames: [vanity, vanity's]
limits: no-special-summon
effects:
  - continuous: {player: both, cannot: special-summon}
errata:
  - from: 2010-03-01
    until: 2010-08-31
    note: 'Beaten in battle, it forbids special summons until the sixth sub-step.'
    revise: {1: {outlasts: after-battle-damage, if: {any: [{is: {doomed: false}}, beaten-lock=holds]}}}
