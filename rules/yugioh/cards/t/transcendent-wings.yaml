name: Transcendent Wings
effects:
  - cost: [{send: {side: you, kind: monster, name: Winged Kuriboh}}, {send: {from: hand, except: self, count: 2}}]
    do: {special-summon: {from: [hand, deck], name: Winged Kuriboh LV10}}
errata:
  - until: 2010-08-31
    erratum: It may be activated with nothing to summon.
    revise: {1: {if: {may: special-summon}, do: {special-summon: {from: [hand, deck], name: Winged Kuriboh LV10}, required: false}}}
