name: Herald of Creation
effects:
  - limit: turn
    if: {exists: &big {from: graveyard, level: {min: 7}}}
    cost: {discard: {count: 1}}
    target: *big
    do: {to-hand: target}
