name: Elemental HERO Steam Healer
limits: no-special-summon
fusion: [{name: Elemental HERO Burstinatrix}, {name: Elemental HERO Bubbleman}]
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, do: {gain-life: {atk: victim, value: printed}}}
