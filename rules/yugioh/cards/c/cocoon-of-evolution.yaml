name: Cocoon of Evolution
needs-history: how many turns it has been equipped for
effects:
  - from: hand
    if: {room: spells}
    target: {side: you, kind: monster, name: Petit Moth}
    do:
      equip: self
      to: target
      as: cocoon
      and:
        - later: {when: {turn-begins: you}, count: 2, do: {apply: {to: cocoon, note: two-turns-old}}}
        - later: {when: {turn-begins: you}, count: 4, do: {apply: {to: cocoon, note: four-turns-old}}}
        - later: {when: {turn-begins: you}, count: 6, do: {apply: {to: cocoon, note: six-turns-old}}}
  - {from: spells, if: {is: {equipped-by: self}}, continuous: {to: host, original: {atk: 0, def: 2000}}}
errata:
  - until: 2005-08-31
    erratum: Equipping it uses up the turn's normal summon or set.
    revise: {1: {cost: {forgo: [normal-summon, set-fighter]}}}
