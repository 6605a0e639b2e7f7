name: Transcendent Wings
effects:
  - cost: [{send: {side: you, kind: monster, name: Winged Kuriboh}}, {send: {from: hand, except: self, count: 2}}]
    do: {special-summon: {from: [hand, deck], name: Winged Kuriboh LV10}}
