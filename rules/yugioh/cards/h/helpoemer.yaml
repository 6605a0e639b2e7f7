name: Helpoemer
limits: no-revival
effects:
  - when: {battle-phase-ends: opponent}
    from: graveyard
    if: {is: {past: {destroyed: any, cause: battle, within: stay}}}
    do: {discard: {side: opponent, random: true}, if: {exists: self}}
