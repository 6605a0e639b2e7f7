name: Elemental HERO Mudballman
limits: no-special-summon
fusion: [{name: Elemental HERO Bubbleman}, {name: Elemental HERO Clayman}]
