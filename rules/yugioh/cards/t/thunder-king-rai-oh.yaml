name: Thunder King Rai-Oh
nicknames: [rai-oh, raioh, rai oh, tkro, tking, thunder king]
effects:
  - continuous: {player: both, cannot: search}
  - quick: true
    when: {summoning: opponent, how: special}
    cost: {send: self}
    do: {negate-summon: true, and: {destroy: subject}}
