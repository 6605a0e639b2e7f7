name: Hand of the Six Samurai
effects:
  - if: {exists: {side: you, kind: monster, archetype: Six Samurai, except: self}}
    cost: {tribute: {archetype: Six Samurai}}
    target: {kind: monster}
    do: {destroy: target}
