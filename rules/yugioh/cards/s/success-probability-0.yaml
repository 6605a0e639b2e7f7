name: Success Probability 0%
effects:
  - do: {send: {from: extra, side: opponent, subtype: fusion, random: true, count: 2}}
errata:
  - from: unknown
    erratum: Any two cards in the opponent's extra deck allow it, since they are hidden.
    revise:
      1:
        if: {compare: {count: {from: extra, side: opponent}}, min: 2}
        do:
          send: {<<: &fusions {from: extra, side: opponent, subtype: fusion}, random: true, count: 2}
          if: {compare: {count: *fusions}, min: 2}
