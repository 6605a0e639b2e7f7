name: Kaibaman
effects:
  - {cost: {tribute: self}, do: {special-summon: {from: hand, name: Blue-Eyes White Dragon}}}
