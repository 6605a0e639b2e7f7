name: D.D. Designator
effects:
  - cost: {declare: name, as: guess}
    if: [{exists: {from: hand, except: self}}, {exists: {from: hand, side: opponent}}, {may: banish}]
    do:
      look: {from: hand}
      and: {banish: {from: hand, side: opponent, name: guess}, else: {banish: {from: hand, random: true}}}
