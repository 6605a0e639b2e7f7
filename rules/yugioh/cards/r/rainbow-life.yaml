name: Rainbow Life
note: Barrel Behind the Door may still be activated while it applies, which its 2010 ruling forbids.
effects:
  - cost: {discard: {from: hand}}
    do: {apply: {player: you, instead: {of: damage, do: {gain-life: that-much}}, until: turn}}
