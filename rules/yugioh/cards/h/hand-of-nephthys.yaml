name: Hand of Nephthys
effects:
  - cost: [{tribute: self}, {tribute: {except: self}}]
    do: {special-summon: {from: [hand, deck], name: Sacred Phoenix of Nephthys}}
