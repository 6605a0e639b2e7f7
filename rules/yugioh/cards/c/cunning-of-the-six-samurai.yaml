name: Cunning of the Six Samurai
effects:
  - cost: {send: {side: you, kind: monster, face: up, archetype: Six Samurai}}
    target: {from: graveyard, side: both, kind: monster, archetype: Six Samurai}
    do: {special-summon: target}
