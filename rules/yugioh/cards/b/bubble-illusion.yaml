name: Bubble Illusion
effects:
  - if: {exists: {side: you, name: Elemental HERO Bubbleman}}
    do:
      apply:
        player: you
        to: {from: hand, kind: trap}
        usable-from-hand: true
        until: {end-of: turn, no-longer: {not: {happened: {activated: {kind: trap}, player: you, from: hand}}}}
