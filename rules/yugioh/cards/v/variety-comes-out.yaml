name: Variety Comes Out
effects:
  - cost: [{forgo: synchro-summon}, {to-deck: {side: you, kind: monster, subtype: synchro}, as: returned}]
    target: {from: graveyard, subtype: tuner, summonable: true, count: {min: 1}, total: {level: {level: returned, value: last}}}
    do: {special-summon: target}
