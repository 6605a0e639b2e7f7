name: Machina Sniper
effects:
  - continuous: {to: {kind: monster, archetype: Machina, not: {name: Machina Sniper}}, cannot: be-attacked}
