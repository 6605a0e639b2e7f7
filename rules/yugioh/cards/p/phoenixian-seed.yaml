name: Phoenixian Seed
effects:
  - {cost: {send: self}, do: {special-summon: {from: hand, name: Phoenixian Cluster Amaryllis}}}
