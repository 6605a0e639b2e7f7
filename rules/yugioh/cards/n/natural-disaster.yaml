name: Natural Disaster
effects:
  - from: field
    when: {destroyed: any, from: field, to: graveyard, player: opponent, cause: effect, by-card: {kind: monster, card: {archetype: Cloudian}}}
    do: {damage: 500}
