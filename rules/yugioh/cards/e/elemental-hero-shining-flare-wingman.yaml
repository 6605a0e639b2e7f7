name: Elemental HERO Shining Flare Wingman
limits: no-special-summon
fusion: [{name: Elemental HERO Flame Wingman}, {name: Elemental HERO Sparkman}]
effects:
  - continuous: {gain: {atk: {count: {from: graveyard, archetype: Elemental HERO}, times: 300}}}
  - {when: {destroys-by-battle: self, to: graveyard}, do: {damage: {atk: victim, value: printed}}}
