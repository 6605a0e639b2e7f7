name: Dark Paladin
limits: no-special-summon
fusion: [{name: Dark Magician}, {name: Buster Blader}]
effects:
  - answers: {kind: spell, card-activation: true}
    cost: {discard: {count: 1}}
    do: {negate-activation: true, and: {destroy: answered}}
  - continuous: {gain: {atk: {count: {from: [monsters, graveyard], side: both, race: Dragon}, times: 500}}}
errata:
  - from: unknown
    erratum: It must still be face-up when its negation resolves.
    revise: {1: {do: {negate-activation: true, if: {is: {face: up}}, and: {destroy: answered}}}}
