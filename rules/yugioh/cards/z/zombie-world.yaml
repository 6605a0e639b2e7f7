name: Zombie World
effects:
  - continuous:
      - {to: {from: [monsters, graveyard], side: both, kind: monster, face: up}, becomes: {race: Zombie}}
      - player: both
        cannot: normal-summon
        to: {from: hand, side: both, not: {race: Zombie}, where: {exists: {kind: monster, being-tributed: true}}}
