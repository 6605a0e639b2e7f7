name: Neo-Spacian Grand Mole
nicknames: [mole, grand mole]
effects:
  - when: {battle-begins: self}
    if: {attack: on-a-card}
    optional: true
    do: {to-hand: battlers, if: [{exists: self}, {exists: opposing-battler}]}
errata:
  - from: unknown
    erratum: It returns whichever of the two is still there.
    revise: {1: {do: {to-hand: battlers}}}
