name: Change of Hero - Reflector Ray
effects:
  - when: {destroyed-by-battle: {archetype: Elemental HERO, subtype: fusion}, player: you, to: graveyard}
    do: {damage: {level: subject, value: printed, times: 300}}
