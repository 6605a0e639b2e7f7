name: Conscription
effects:
  - if: [{may: special-summon}, {exists: {from: deck, side: opponent}}]
    do:
      reveal: {top: 1, side: opponent}
      as: seen
      and:
        - {special-summon: {of: seen, kind: monster, normal-summonable: true, summonable: true}, surplus: destroyed}
        - {to-hand: {of: seen, from: deck}}
