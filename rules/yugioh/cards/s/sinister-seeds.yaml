name: Sinister Seeds
effects:
  - when: {destroyed-by-battle: any, player: you}
    if:
      - {compare: {battle-damage: you}, min: 500}
      - {happened: {destroyed: any, cause: battle, player: you, was: attack, within: battle}}
      - {not: {happened: {flipped: you, within: battle}}}
    do: {summon-token: Sinister Seed Token, count: {battle-damage: you, over: 500}}
