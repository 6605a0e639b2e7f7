name: Barrier Statue of the Abyss
effects:
  - continuous: {player: both, cannot: special-summon, to: {from: anywhere, side: both, not: {attribute: DARK}}}
errata:
  - from: 2010-03-01
    until: 2010-08-31
    note: Beaten in battle, it forbids special summons until the sixth sub-step.
    revise: {1: {outlasts: after-battle-damage}}
