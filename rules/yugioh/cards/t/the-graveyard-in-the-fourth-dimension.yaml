name: The Graveyard in the Fourth Dimension
effects:
  - {target: {from: graveyard, kind: monster, archetype: LV, count: 2}, do: {to-deck: target}}
