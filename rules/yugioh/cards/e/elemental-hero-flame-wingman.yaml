name: Elemental HERO Flame Wingman
nicknames: flame wingman
limits: no-special-summon
fusion: [{name: Elemental HERO Avian}, {name: Elemental HERO Burstinatrix}]
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, do: {damage: {atk: victim, value: printed}}}
errata:
  - from: unknown
    erratum: The beaten monster must still be in the graveyard.
    revise: {1: {do: {damage: {atk: victim}, if: {exists: victim}}}}
