name: Elemental HERO Poison Rose
limits: no-normal-summon
summoned-only: {by: {name: Rose Bud}}
effects:
  - {when: {deals-battle-damage: self}, do: {apply: {gain: {atk: 200, def: -200}}}}
  - continuous:
      player: opponent
      cannot: be-attacked
      to: {side: you, kind: monster, any: [{face: down}, {not: {name: Elemental HERO Poison Rose}}]}
