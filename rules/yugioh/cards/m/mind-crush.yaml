name: Mind Crush
effects:
  - cost: {declare: name, as: guess}
    if: [{exists: {from: hand}}, {exists: {from: hand, side: opponent}}]
    do: {discard: {side: opponent, name: guess, count: all}, required: false, else: {discard: {random: true}}}
