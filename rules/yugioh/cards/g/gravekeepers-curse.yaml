name: Gravekeeper's Curse
effects:
  - {when: {summoned: self}, do: {damage: 500}}
