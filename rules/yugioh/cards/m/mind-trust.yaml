name: Mind Trust
effects:
  - cost: {tribute: {level: {min: 2}}}
    target: {from: graveyard, subtype: tuner, level: {max: {level: paid, value: last, over: 2}}}
    do: {to-hand: target}
