name: Bubble Shuffle
known-wrong:
  with: Soul Exchange
  says: It cannot use an opposing Bubbleman that Soul Exchange has targeted here, though by its ruling it can.
effects:
  - targets:
      bubbleman: {side: you, name: Elemental HERO Bubbleman, position: attack}
      theirs: {side: opponent, position: attack}
    if: {exists: {from: hand, archetype: Elemental HERO, summonable: true}}
    do:
      change-position: target
      to: defense
      if: {compare: {count: {of: target, position: attack}}, min: 2}
      then: {tribute: bubbleman, then: {special-summon: {from: hand, archetype: Elemental HERO}}}
