name: Koa'ki Meiru Drago
nicknames: drago
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {race: Dragon}}]}
  - continuous: {player: both, cannot: special-summon, to: {from: anywhere, side: both, attribute: [LIGHT, DARK], hidden: true}}
errata:
  - from: 2010-03-01
    until: 2010-08-31
    note: Beaten in battle, it forbids those summons until the sixth sub-step.
    revise: {2: {outlasts: after-battle-damage}}
