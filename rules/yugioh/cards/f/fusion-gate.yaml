name: Fusion Gate
effects:
  - from: spells
    either-player: true
    do: {fusion-summon: {kind: monster}, materials: {from: [hand, monsters]}, banishing: true}
