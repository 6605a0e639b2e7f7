name: Swap Frog
nicknames: swap
effects:
  - {procedure: own, cost: {discard: {attribute: WATER, except: self}}}
  - name: send
    when: {summoned: self}
    optional: true
    do: {send: {from: [deck, monsters], side: you, attribute: WATER, race: Aqua, level: {max: 2}}}
  - name: return
    limit: turn
    cost: {to-hand: {side: you, kind: monster}}
    do:
      apply: {player: you, to: {from: hand, archetype: Frog, not: {name: Swap Frog}}, extra-summon: true, until: turn}
errata:
  - from: 2016-11-17
    erratum: Once its extra summon has been granted, no copy can use that effect again in the turn.
    revise:
      return:
        if: [{not: {granted: extra-summon}}, {may: normal-summon}]
