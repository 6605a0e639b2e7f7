name: Prime Material Dragon
nicknames: pmd
effects:
  - continuous: {player: both, instead: {of: damage, cause: effect, do: {gain-life: that-much, player: that-player}}}
  - answers: {would: {destroy: {kind: monster}}}
    cost: {send: {from: hand}}
    do: {negate-activation: true, and: {destroy: answered}}
