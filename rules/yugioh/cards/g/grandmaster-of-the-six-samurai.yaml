name: Grandmaster of the Six Samurai
effects:
  - {procedure: own, if: {exists: {side: you, kind: monster, archetype: Six Samurai}}}
  - {use: unique}
  - when: {destroyed: self, cause: effect, by: opponent, player: you, by-card: {not: {card: {kind: [spell, trap], yours: true}}}}
    from: [graveyard, banished]
    target: {from: graveyard, kind: monster, archetype: Six Samurai}
    do: {to-hand: target}
