name: Common Charity
effects:
  - do:
      draw: 2
      then: {banish: {from: hand, kind: monster, subtype: normal}, else: {send: {from: hand, count: all}}}
    if: {may: banish}
