name: Weeping Idol
effects:
  - {from: hand, cost: {banish: {from: graveyard, subtype: tuner}}, do: {special-summon: self}}
