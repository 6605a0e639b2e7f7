name: Rainbow Life
effects:
  - cost: {discard: {from: hand}}
    do: {apply: {player: you, instead: {of: damage, do: {gain-life: that-much}}, until: turn}}
