name: Faustian Bargain
effects:
  - if: [{may: special-summon}, {exists: &plain {from: hand, subtype: normal, level: {max: 4}, summonable: true}}]
    target: {kind: monster, summoned: special, where: {any: [{room: monsters}, {exists: {of: candidate, yours: true}}]}}
    do: {send: target, as: sent, and: {special-summon: *plain, if: {exists: {of: sent, from: graveyard}}}}
