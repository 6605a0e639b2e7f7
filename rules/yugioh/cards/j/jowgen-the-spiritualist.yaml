name: Jowgen the Spiritualist
nicknames: jowgen
effects:
  - cost: {discard: {random: true}, to: graveyard}
    do: {destroy: {kind: monster, summoned: special, count: all}}
  - continuous: {player: both, cannot: special-summon}
errata:
  - from: 2010-03-01
    until: 2010-08-31
    note: Beaten in battle, it forbids special summons until the sixth sub-step.
    revise: {2: {outlasts: after-battle-damage}}
