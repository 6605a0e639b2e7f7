name: Triggered Summon
effects:
  - when: {summoned: any, player: opponent, how: special}
    if: [{may: special-summon}, {any: [{room: monsters}, {compare: {free-slots: monsters, player: opponent}, min: 1}]}]
    do: {who: both, special-summon: {from: hand, level: {max: 4}}, optional: true}
errata:
  - from: unknown
    erratum: It cannot be activated with nothing to summon.
    revise: {1: {if: null, do: {who: both, special-summon: {from: hand, level: {max: 4}}, optional: true, required: true}}}
