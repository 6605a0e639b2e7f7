name: Volcanic Recharge
effects:
  - target: {from: graveyard, kind: monster, archetype: Volcanic, count: {min: 1, max: 3}}
    do: {to-deck: target}
