name: Elemental HERO Necroshade
nicknames: necroshade
effects:
  - from: graveyard
    if: {is: {not: {noted: used-up}}}
    continuous:
      to: {from: hand, archetype: Elemental HERO, level: {min: 5}}
      tributes:
        count: 0
        cost: {apply: {to: {from: graveyard, name: Elemental HERO Necroshade, not: {noted: used-up}, count: 1}, note: used-up}}
