name: Fushi No Tori
limits: no-special-summon
effects:
  - use: spirit
  - {name: gain, when: {deals-battle-damage: self}, do: {gain-life: that-much}}
