name: Destiny Mirage
effects:
  - when: {destroyed: {archetype: Destiny HERO}, from: monsters, to: graveyard, was: face-up, player: you, cause: effect, by: opponent}
    do:
      special-summon:
        {from: graveyard, side: both, kind: monster, archetype: Destiny HERO, past: {destroyed: any, within: [turn, stay]}, count: as-many}
