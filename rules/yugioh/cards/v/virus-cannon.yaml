name: Virus Cannon
effects:
  - cost: {tribute: {not: {subtype: token}, count: {min: 1}}}
    do: {who: opponent, send: {from: deck, kind: spell, count: {count: paid, at-most: {count: {from: deck, kind: spell}}}}, required: false}
