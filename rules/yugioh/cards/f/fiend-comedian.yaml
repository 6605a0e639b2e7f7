name: Fiend Comedian
effects:
  - if: [{exists: &theirs {from: graveyard, side: opponent}}, {compare: {count: {from: deck}}, min: {count: *theirs}}]
    do: {toss: true, and: {banish: {<<: *theirs, count: all}}, else: {mill: {count: *theirs}}}
