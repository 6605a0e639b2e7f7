name: Rainbow Dragon
limits: [no-normal-summon, no-special-summon]
effects:
  - procedure: own
    if: {compare: {count: {from: [field, graveyard], side: you, archetype: Crystal Beast}, distinct: true}, min: 7}
  - name: gain
    quick: true
    if: &settled {is: {not: {past: {summoned: any, how: special, within: [turn, face-up]}}}}
    cost: {send: {side: you, kind: monster, archetype: Crystal Beast, count: all}}
    do: {apply: {gain: {atk: {count: paid, times: 1000}}}}
  - name: shuffle
    if: *settled
    cost: {banish: {from: graveyard, kind: monster, archetype: Crystal Beast, count: all}}
    do: {to-deck: {from: field, count: all}}
errata:
  - from: unknown
    erratum: It sends only face-up monsters.
    revise: {gain: {cost: {send: {side: you, kind: monster, face: up, archetype: Crystal Beast, count: all}}}}
