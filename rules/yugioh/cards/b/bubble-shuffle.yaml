name: Bubble Shuffle
effects:
  - targets:
      bubbleman: {yours-to-tribute: true, name: Elemental HERO Bubbleman, position: attack}
      theirs: {side: opponent, position: attack, except: bubbleman}
    if: {exists: {from: hand, archetype: Elemental HERO, summonable: true}}
    do:
      change-position: target
      to: defense
      if: {compare: {count: {of: target, position: attack}}, min: 2}
      then: {tribute: bubbleman, then: {special-summon: {from: hand, archetype: Elemental HERO}}}
