name: Fossil Dyna Pachycephalo
nicknames: [dyna, fossil dyna]
effects:
  - continuous: {player: both, cannot: special-summon}
  - {when: {flipped: self}, do: {destroy: {kind: monster, summoned: special, count: all}}}
errata:
  - from: 2010-03-01
    until: 2010-08-31
    note: Beaten in battle, it forbids special summons until the sixth sub-step.
    revise: {1: {outlasts: after-battle-damage}}
