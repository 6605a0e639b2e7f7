name: Barrier Statue of the Abyss
effects:
  - continuous: {player: both, cannot: special-summon, to: {from: anywhere, side: both, not: {attribute: DARK}}}
