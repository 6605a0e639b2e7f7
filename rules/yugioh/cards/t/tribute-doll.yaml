name: Tribute Doll
effects:
  - cost: {tribute: {kind: monster}}
    do: {special-summon: {from: hand, level: 7, normal-summonable: true}, with: {cannot: attack, until: turn}}
