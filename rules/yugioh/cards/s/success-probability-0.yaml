name: Success Probability 0%
effects:
  - do: {send: {from: extra, side: opponent, subtype: fusion, random: true, count: 2}}
