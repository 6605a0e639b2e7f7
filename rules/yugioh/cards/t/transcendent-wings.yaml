name: Transcendent Wings
effects:
  - cost: [{send: {side: you, kind: monster, name: Winged Kuriboh}}, {send: {from: hand, except: self, count: 2}}]
    if: {may: special-summon}
    do: {special-summon: {from: [hand, deck], name: Winged Kuriboh LV10}, required: false}
errata:
  - from: unknown
    erratum: It needs a monster to summon.
    revise: {1: {if: null, do: {special-summon: {from: [hand, deck], name: Winged Kuriboh LV10}}}}
