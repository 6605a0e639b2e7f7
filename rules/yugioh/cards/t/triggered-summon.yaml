name: Triggered Summon
effects:
  - when: {summoned: any, player: opponent, how: special}
    do: {who: both, special-summon: {from: hand, level: {max: 4}}, optional: true, required: true}
errata:
  - until: 2010-08-31
    erratum: It may be activated with nothing to summon, if either player has room.
    revise:
      1:
        if: [{may: special-summon}, {any: [{room: monsters}, {compare: {free-slots: monsters, player: opponent}, min: 1}]}]
        do: {who: both, special-summon: {from: hand, level: {max: 4}}, optional: true}
