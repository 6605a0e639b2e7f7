name: Gemini Summoner
effects:
  - when: {end-phase: opponent}
    limit: turn
    optional: true
    cost: {pay-life: 500}
    do: {normal-summon: {from: [hand, monsters], side: you, subtype: gemini}}
  - continuous: {instead: {of: destruction, cause: battle, per-turn: 1}}
